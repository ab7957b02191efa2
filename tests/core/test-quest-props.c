/* Props that change, travel and block the way, and a hero of the story's own. */
#include "quests.h"

#define ROOM QUEST_2 "room A\nstart 10,44\n"

static QuestPose pose_of_first(const Play *play)
{
    return quest_pose(quest_state(play), &quest_room(quest_state(play))->rules[1]);
}

static void assert_point(Point point, int x, int y)
{
    g_assert_cmpint(point.x, ==, x);
    g_assert_cmpint(point.y, ==, y);
}

/* As the scene shows it, with its sprites over its backdrop. */
static int colour_at(const Play *play, int x, int y)
{
    g_autoptr(Scene) scene = play_game(play)->view->show_state(play_state(play));
    SpriteId seen = scene->backdrop[quest_index((Point){x, y})];

    for (guint i = 0; i < scene->sprites->len; i++) {
        const Sprite *sprite = &g_array_index(scene->sprites, Sprite, i);

        seen = (int)sprite->x == x && (int)sprite->y == y ? sprite->sprite_id : seen;
    }
    return (int)(seen >> 8);
}

static void test_frames(void)
{
    g_autoptr(Play) play = quest_play(ROOM "prop a at 30,9 shown as drawn\n|1 2 3", "5*4");

    g_assert_cmpint(colour_at(play, 30, 9), ==, 1);
    quest_play_on(play, "5");
    g_assert_cmpint(colour_at(play, 30, 9), ==, 2);
    quest_play_on(play, "5*10");
    g_assert_cmpint(colour_at(play, 30, 9), ==, 1);
}

static void test_a_path_goes_round(void)
{
    g_autoptr(Play) play =
        quest_play(ROOM "prop a at 30,9 shown as cat path \"10,5 10,5 10,0\" pace fast", "5*4");

    assert_point(pose_of_first(play).feet, 34, 11);
    quest_play_on(play, "5*8");
    assert_point(pose_of_first(play).feet, 40, 12);
    g_assert_false(pose_of_first(play).bitmap.is_mirrored);
    quest_play_on(play, "5*8");
    assert_point(pose_of_first(play).feet, 35, 9);
    g_assert_true(pose_of_first(play).bitmap.is_mirrored);
    quest_play_on(play, "5*5");
    assert_point(pose_of_first(play).feet, 30, 9);
}

static void test_it_passes_behind_and_in_front(void)
{
    g_autoptr(Play) play = quest_play(ROOM "prop a at 30,20 shown as drawn path 3,0 pace fast\n|1\n"
                                           "prop b at 32,21 shown as drawn\n|2\n|.\n"
                                           "@depth L 31,20 31,20\n@depth J 33,20 33,20",
                                      "");
    static const int seen[] = {1, 5, 2, 1};

    for (int i = 0; i < 4; i++, quest_play_on(play, "5"))
        g_assert_cmpint(colour_at(play, 30 + i, 20), ==, seen[i]);
}

static void test_it_may_leave_the_room(void)
{
    g_autoptr(Play) play = quest_play(
        ROOM "prop a at 1,1 shown as door blocking whole path \"-160,-160 160,160\" pace fast", "");

    for (int i = 0; i < 64; i++, quest_play_on(play, "5*10")) {
        g_assert_cmpint(colour_at(play, 70, 3), ==, 5);
        g_assert_cmpint(play_game(play)->rules->walk(play_state(play), (Point){9, 44}), ==, '4');
    }
}

#define CART "prop cart at 30,30 shown as chest path 10,0 travels sent\n@collision 2 11,44 11,44\n"

static void test_sending(void)
{
    g_autoptr(Play) play =
        quest_play(ROOM CART "on 2 send cart\non 2 say Gone\non look * show cart", "5*9 6 6*10");

    assert_point(pose_of_first(play).feet, 35, 30);
    assert_point(quest_state(play)->feet, 11, 44);
    g_assert_true(play_is_mid_move(play));
    quest_play_on(play, "5*9");
    g_assert_null(quest_state(play)->words);
    quest_play_on(play, "5");
    g_assert_cmpstr(quest_state(play)->words, ==, "Gone");
    quest_play_on(play, "0 5*30");
    assert_point(pose_of_first(play).feet, 40, 30);
    quest_play_deed(play, "look", "");
    assert_point(pose_of_first(play).feet, 30, 30);
}

static void test_riding(void)
{
    g_autoptr(Play) play = quest_play(ROOM CART "on 2 ride cart\non 2 go A at 50,44", "");

    g_assert_cmpint(colour_at(play, 11, 41), !=, 5);
    quest_play_on(play, "6");
    g_assert_cmpint(colour_at(play, 11, 41), ==, 5);
    quest_play_on(play, "0");
    g_assert_cmpint(colour_at(play, 50, 41), !=, 5);
}

static void test_blocking(void)
{
    g_autoptr(Play) foot = quest_play(ROOM "prop a at 20,44 shown as 5x20 blocking foot", "6*20");
    g_autoptr(Play) whole =
        quest_play(ROOM "prop a at 20,44 shown as 5x20 blocking whole", "8*3 6*20");
    g_autoptr(Play) gone = quest_play(ROOM "prop a at 20,44 hidden as 5x20 blocking whole", "6*20");
    g_autoptr(Play) on_top =
        quest_play(ROOM "prop a at 10,44 shown as 5x20 blocking whole", "6*9 4*9");

    assert_point(quest_state(foot)->feet, 17, 44);
    quest_play_on(foot, "8*3 6*10");
    assert_point(quest_state(foot)->feet, 27, 41);
    assert_point(quest_state(whole)->feet, 17, 41);
    assert_point(quest_state(gone)->feet, 30, 44);
    assert_point(quest_state(on_top)->feet, 13, 44);
    for (int i = 0; i < 30; i++)
        play_step(whole, play_game(whole)->rules->walk(play_state(whole), (Point){30, 41}));
    assert_point(quest_state(whole)->feet, 30, 41);
}

static void test_a_bump_touches_once(void)
{
    g_autoptr(Play) play =
        quest_play(ROOM "prop a at 20,44 shown as cat blocking foot\non touch a say Miaow", "6*9");

    g_assert_cmpstr(quest_state(play)->words, ==, "Miaow");
    quest_play_on(play, "0 6*20");
    g_assert_null(quest_state(play)->words);
}

static void test_a_hero_of_its_own(void)
{
    g_autoptr(Play) play =
        quest_play(ROOM "hero side as drawn\n|123 ABC\nhero back as drawn if x\n|F", "");

    g_assert_cmpint(colour_at(play, 9, 44), ==, 1);
    g_assert_cmpint(colour_at(play, 10, 43), ==, 5);
    quest_play_on(play, "4");
    g_assert_cmpint(colour_at(play, 8, 44), ==, 0xc);
    quest_play_on(play, "8 5");
    g_assert_cmpint(colour_at(play, 9, 43), ==, 2);
}

#define TWO_ROOMS "room A\nstart 79,44\nexit right to B\nroom B\n"

static void test_he_arrives_whole_only_in_version_2(void)
{
    g_autoptr(Play) old = quest_play(TWO_ROOMS, "6");
    g_autoptr(Play) new = quest_play(QUEST_2 TWO_ROOMS "on look * say Oh", "6");
    g_autoptr(Play) spot =
        quest_play(QUEST_2 TWO_ROOMS "on look * say Oh\n@collision 2 3,0 3,49", "6");

    assert_point(quest_state(old)->feet, 0, 44);
    assert_point(quest_state(new)->feet, 4, 44);
    assert_point(quest_state(spot)->feet, 2, 44);
}

static void test_pictures_split_and_join(void)
{
    static const char *const pictures[] = {"1.2 .../.3. 45F/", ".C./DDD/", "8x12"};

    for (gsize i = 0; i < G_N_ELEMENTS(pictures); i++) {
        g_autoptr(GPtrArray) frames = quest_bitmap_split(quest_bitmap(pictures[i]));
        g_autofree char *joined = quest_bitmap_join(frames);

        g_assert_cmpuint(frames->len, ==, i == 0 ? 2 : 1);
        g_assert_cmpstr(joined, ==, pictures[i]);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/frames", test_frames);
    g_test_add_func("/a-path-goes-round", test_a_path_goes_round);
    g_test_add_func("/behind-and-in-front", test_it_passes_behind_and_in_front);
    g_test_add_func("/it-may-leave-the-room", test_it_may_leave_the_room);
    g_test_add_func("/sending", test_sending);
    g_test_add_func("/riding", test_riding);
    g_test_add_func("/blocking", test_blocking);
    g_test_add_func("/a-bump-touches-once", test_a_bump_touches_once);
    g_test_add_func("/a-hero-of-its-own", test_a_hero_of_its_own);
    g_test_add_func("/he-arrives-whole", test_he_arrives_whole_only_in_version_2);
    g_test_add_func("/pictures-split-and-join", test_pictures_split_and_join);
    return g_test_run();
}
