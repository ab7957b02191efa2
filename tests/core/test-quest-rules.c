/* Quest's three planes, pixel by pixel, and its actions, exits and finding of ways. */
#include "core/model/game-sounds.h"
#include "draw/painter.h"
#include "games/quest/rules.h"
#include "quests.h"

#define GRASS 0x4a9645

/* In colours that the hero does not wear. It stands on row 30, with a trunk wider than the hero. */
#define TREE                                                                                       \
    "@colour 4 25,5 55,19\n@depth U 25,5 55,19\n"                                                  \
    "@colour 8 36,20 44,30\n@depth U 36,20 44,30"

static const QuestState *state_of(const Play *play)
{
    return (const QuestState *)play_state(play);
}

static void assert_at(const Play *play, guint room, int x, int y)
{
    g_assert_cmpuint(state_of(play)->room, ==, room);
    g_assert_cmpint(state_of(play)->feet.x, ==, x);
    g_assert_cmpint(state_of(play)->feet.y, ==, y);
}

/* As it is painted for the screen, a pixel to a pixel. */
static guint32 *photograph(const Play *play)
{
    g_autoptr(Tiles) tiles = tiles_new(play_game(play), INK_COLOUR, 1);
    g_autoptr(Scene) scene = play_game(play)->view->show_state(play_state(play));
    g_autoptr(cairo_surface_t) image = tiles_paint_scene(tiles, scene);

    cairo_surface_flush(image);

    guint32 *pixels = g_memdup2(cairo_image_surface_get_data(image), sizeof *pixels * QUEST_PIXELS);

    for (int i = 0; i < QUEST_PIXELS; i++)
        pixels[i] &= 0xffffff;
    return pixels;
}

static guint32 *photograph_at(Point feet, const char *room)
{
    g_autofree char *sketch = g_strdup_printf("room A\nstart %d,%d\n%s", feet.x, feet.y, room);
    g_autoptr(Play) play = quest_play(sketch, "");

    return photograph(play);
}

/* Every pixel of the player must show, except those in the two areas. Returns how many did. */
static int check_hidden(Point feet, const char *room, Area one, Area other)
{
    g_autofree guint32 *alone = photograph_at(feet, "");
    g_autofree guint32 *away = photograph_at((Point){75, 49}, room);
    g_autofree guint32 *seen = photograph_at(feet, room);
    int shown = 0;

    for (int i = 0; i < QUEST_PIXELS; i++) {
        Point at = quest_pixel(i);
        gboolean shows = alone[i] != GRASS && !area_contains(one, at) && !area_contains(other, at);

        if (at.x < 70)
            g_assert_cmphex(seen[i], ==, shows ? alone[i] : away[i]);
        shown += shows;
    }
    return shown;
}

static void test_depth(void)
{
    const Area crown = {25, 5, 31, 15};
    const Area trunk = {36, 20, 9, 11};
    const Area none = {0};
    int whole = check_hidden((Point){10, 30}, TREE, none, none);

    g_assert_cmpint(whole, >, 50);

    /* Behind the trunk and under the crown; and still behind on the tree's own row. */
    g_assert_cmpint(check_hidden((Point){40, 26}, TREE, crown, trunk), ==, 0);
    g_assert_cmpint(check_hidden((Point){40, 30}, TREE, crown, trunk), ==, 0);

    /* One row nearer, the player is in front of both. */
    g_assert_cmpint(check_hidden((Point){40, 31}, TREE, none, none), ==, whole);

    int beside_trunk = check_hidden((Point){45, 30}, TREE, crown, trunk);
    int under_crown = check_hidden((Point){30, 25}, TREE, crown, none);

    g_assert_true(beside_trunk > whole / 3 && beside_trunk < whole * 2 / 3);
    g_assert_true(under_crown > whole / 3 && under_crown < whole * 2 / 3);
}

#define POST "prop post at 40,30 shown as drawn\n|DDD\n|DDD\n|DDD\n|DDD\n"

static void test_props_have_depth(void)
{
    const Area post = {39, 27, 3, 4};
    const Area none = {0};
    int whole = check_hidden((Point){40, 31}, POST, none, none);

    g_assert_cmpint(check_hidden((Point){40, 30}, POST, post, none), <, whole);

    g_autofree guint32 *bare = photograph_at((Point){5, 45}, TREE);
    g_autofree guint32 *behind = photograph_at((Point){5, 45}, POST TREE);

    g_assert_cmpmem(bare, sizeof *bare * QUEST_PIXELS, behind, sizeof *bare * QUEST_PIXELS);
}

static void test_walk_cycle(void)
{
    g_autoptr(GHashTable) pictures =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    /* Each walk ends on the same pixel, so only the player's pose can differ. */
    for (const char *way = "2468"; *way; way++) {
        for (int steps = 2; steps <= 6; steps += 2) {
            Point step = input_direction(*way);
            g_autofree char *sketch =
                g_strdup_printf("room A\nstart %d,%d", 40 - steps * step.x, 30 - steps * step.y);
            g_autofree char *moves = g_strnfill(steps, *way);
            g_autoptr(Play) play = quest_play(sketch, moves);

            assert_at(play, 0, 40, 30);
            g_assert_true(g_hash_table_add(
                pictures, g_bytes_new_take(photograph(play), sizeof(guint32) * QUEST_PIXELS)));
        }
    }
}

static void test_three_feet(void)
{
    for (int y = 27; y <= 33; y++) {
        g_autofree char *sketch =
            g_strdup_printf("room A\nstart 10,30\n@collision # 15,%d 15,%d", y, y);
        g_autofree char *spot = replace(sketch, "@collision #", "on 2 end\n@collision 2");
        g_autoptr(Play) walled = quest_play(sketch, "6*10");
        g_autoptr(Play) spotted = quest_play(spot, "6*10");

        assert_at(walled, 0, ABS(y - 30) <= 1 ? 14 : 20, 30);
        g_assert_cmpint(play_outcome(spotted) == OUTCOME_WON, ==, ABS(y - 30) <= 1);
    }
}

static void test_sliding(void)
{
    g_autoptr(Play) play = quest_play("room A\nstart 10,30\n@collision # 0,25 79,25", "9*10");

    assert_at(play, 0, 20, 27);
    quest_play_on(play, "1*60");
    assert_at(play, 0, 0, 49);
}

static int count_speeches(Play *play, Input input, int steps)
{
    int count = 0;

    while (steps-- > 0) {
        play_step(play, input);
        for (; state_of(play)->words; count++)
            play_step(play, INPUT_BUTTON);
    }
    return count;
}

static void test_hot_spot_once(void)
{
    g_autoptr(Play) play = quest_play("room A\nstart 10,30\non 2 say Hi\n"
                                      "@collision 2 12,28 20,32",
                                      "");

    g_assert_cmpint(count_speeches(play, '6', 8), ==, 1);
    g_assert_cmpint(count_speeches(play, '5', 8), ==, 0);
    g_assert_cmpint(count_speeches(play, '2', 3), ==, 0); /* one point is still on it */
    g_assert_cmpint(count_speeches(play, '8', 1), ==, 0);
    g_assert_cmpint(count_speeches(play, '2', 2), ==, 0);
    g_assert_cmpint(count_speeches(play, '8', 1), ==, 1);
}

static void test_first_time_and_later(void)
{
    g_autoptr(Play) play = quest_play("room A\nstart 10,30\n@collision 2 11,30 11,30\n"
                                      "on 2 give \"Old Key\" unless \"old key\"\n"
                                      "on 2 say First unless \"old key\"\n"
                                      "on 2 say Later if \"OLD KEY\"\n"
                                      "on 2 say Never if \"old key, lamp\"\n"
                                      "on 2 set seen",
                                      "6666");
    g_autoptr(Scene) scene = play_game(play)->view->show_state(play_state(play));

    assert_at(play, 0, 11, 30);
    g_assert_cmpstr(scene->message, ==, "First");
    g_assert_cmpstr(scene->prompt, ==, "Carrying: Old Key");
    quest_play_on(play, "0");
    g_assert_null(state_of(play)->words);
    quest_play_on(play, "64");
    g_assert_cmpstr(state_of(play)->words, ==, "Later");
    quest_play_on(play, "0");
    g_assert_false(quest_is_busy(state_of(play)));
    play_seek(play, 0);
    g_assert_false(quest_bits_has(&state_of(play)->facts, 0));
}

static void test_going(void)
{
    g_autoptr(Play) play = quest_play("room A\nstart 10,30\n@collision 2 11,30 11,30\n"
                                      "on enter say Begin\non 2 go b at 5,6\non 2 say Whoosh\n"
                                      "room B\n@collision 2 0,0 9,9\non 2 say No\n"
                                      "on enter say Welcome",
                                      "");

    g_assert_cmpstr(state_of(play)->words, ==, "Begin");
    quest_play_on(play, "06");
    assert_at(play, 1, 5, 6);
    g_assert_cmpstr(state_of(play)->words, ==, "Whoosh");
    quest_play_on(play, "05");
    g_assert_cmpstr(state_of(play)->words, ==, "Welcome");
    quest_play_on(play, "06");
    g_assert_null(state_of(play)->words);
}

static void test_exits(void)
{
    g_autoptr(Play) play = quest_play("room A\nstart 78,30\n@collision 2 70,30 70,30\n"
                                      "on 2 give boots\nexit right to B if boots\n"
                                      "room B\n@collision # 0,0 9,35\nexit left to A\n"
                                      "exit bottom to C\nroom C\n@collision # 0,0 79,0",
                                      "6666");

    assert_at(play, 0, 79, 30);
    quest_play_on(play, "4*9 6*10");
    assert_at(play, 1, 0, 37);
    quest_play_on(play, "2*20");
    assert_at(play, 1, 0, 49);
    quest_play_on(play, "4");
    assert_at(play, 0, 79, 49);
}

static gboolean shows_post(const Play *play)
{
    g_autofree guint32 *pixels = photograph(play);

    return pixels[quest_index((Point){40, 30})] != GRASS;
}

static void test_props_and_sounds(void)
{
    g_autoptr(Play) play =
        quest_play("room A\nstart 10,30\nprop post at 40,30 hidden as drawn unless gone\n|D\n"
                   "@collision 2 11,30 11,30\n@collision 3 12,30 12,30\n@collision 4 9,30 9,30\n"
                   "on 2 show Post\non 2 play splash\non 3 hide post\non 4 set gone",
                   "");

    g_assert_false(shows_post(play));
    g_assert_cmpstr(play_game(play)->sounds->names[g_bit_nth_lsf(play_step(play, '6'), -1)], ==,
                    "quest-splash");
    g_assert_true(shows_post(play));
    quest_play_on(play, "6");
    g_assert_false(shows_post(play));
    quest_play_on(play, "44");
    g_assert_true(shows_post(play));
    quest_play_on(play, "4");
    g_assert_false(shows_post(play));
}

static void click(Play *play, int x, int y)
{
    guint room = state_of(play)->room;

    for (int i = 0; state_of(play)->room == room; i++) {
        Input input = quest_rules.walk(play_state(play), (Point){x, y});

        g_assert_cmpint(i, <, 200);
        if (input == INPUT_STAY)
            break;
        play_step(play, input);
    }
}

static void test_click_to_walk(void)
{
    g_autoptr(Play) play = quest_play("room A\nstart 10,10\n@collision # 20,0 22,40\n"
                                      "@collision 2 40,5 42,20\non 2 say Ouch\n"
                                      "exit right to B\nroom B",
                                      "");

    click(play, 50, 10); /* round the wall, and round the hot-spot */
    assert_at(play, 0, 50, 10);
    click(play, 22, 30);
    assert_at(play, 0, 23, 30);
    click(play, 41, 12);
    g_assert_cmpstr(state_of(play)->words, ==, "Ouch");
    play_step(play, INPUT_BUTTON);
    click(play, 78, 30);
    assert_at(play, 1, 0, 30);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/quest/depth", test_depth);
    g_test_add_func("/quest/props-have-depth", test_props_have_depth);
    g_test_add_func("/quest/walk-cycle", test_walk_cycle);
    g_test_add_func("/quest/three-feet", test_three_feet);
    g_test_add_func("/quest/sliding", test_sliding);
    g_test_add_func("/quest/hot-spot-once", test_hot_spot_once);
    g_test_add_func("/quest/first-time-and-later", test_first_time_and_later);
    g_test_add_func("/quest/going", test_going);
    g_test_add_func("/quest/exits", test_exits);
    g_test_add_func("/quest/props-and-sounds", test_props_and_sounds);
    g_test_add_func("/quest/click-to-walk", test_click_to_walk);
    return g_test_run();
}
