#include "core/files/inputs.h"
#include "core/help/demonstration.h"
#include "core/model/game-options.h"
#include "games/bombz/art.h"
#include "games/bombz/bombz.h"
#include "games/bombz/state.h"
#include "support.h"

static Play *play_moves(const char *rows, const char *difficulty, const char *moves)
{
    g_autoptr(LevelSet) set = bombz_set(rows);
    g_autofree char *inputs = inputs_from_text(moves, NULL);
    Setup setup = setup_for(set, 0, 1);

    g_assert_true(setup_choose_option(&setup, difficulty, NULL));

    Play *play = play_new(&setup);

    play_run(play, inputs);
    return play;
}

static Scene *show(const Play *play)
{
    return bombz_game.view->show_state(play_state(play));
}

static void test_the_player_and_a_pushed_bomb_move_evenly(void)
{
    g_autoptr(Play) play = play_moves("SO", "difficulty=medium", "");

    for (int tick = 1; tick <= 2 * BOMBZ_STEP_TICKS; tick++) {
        play_step(play, '6');

        g_autoptr(Scene) scene = show(play);
        const Sprite *sprites = (Sprite *)scene->sprites->data;
        float distance = (float)tick / BOMBZ_STEP_TICKS;

        g_assert_cmpfloat(sprites[scene->sprites->len - 1].x, ==, distance);
        if (tick % BOMBZ_STEP_TICKS != 0)
            g_assert_cmpfloat(sprites[0].x, ==, distance + 1);
        else
            g_assert_cmpuint(scene->backdrop[tick / BOMBZ_STEP_TICKS + 1], !=, SPRITE_FLOOR);
    }
}

static void test_the_clock_runs_below_zero(void)
{
    static const struct {
        const char *moves;
        int seconds;
    } cases[] = {{"", 20}, {"5*49", 20}, {"5*50", 19}, {"5*999", 1}, {"5*1000", 0}, {"5*1100", -2}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Play) play = play_moves("S", "difficulty=medium", cases[i].moves);
        g_autoptr(Scene) scene = show(play);

        g_assert_cmpint(scene->gauges[scene->gauge_count - 1].style, ==, GAUGE_CLOCK);
        g_assert_cmpint(scene->gauges[scene->gauge_count - 1].value, ==, cases[i].seconds);
    }
}

static void test_the_last_ten_seconds_are_urgent_except_on_easy(void)
{
    static const struct {
        const char *difficulty, *moves;
        gboolean is_urgent;
    } cases[] = {
        {"difficulty=medium", "5*499", FALSE}, {"difficulty=medium", "5*500", TRUE},
        {"difficulty=medium", "5*1100", TRUE}, {"difficulty=difficult", "5*500", TRUE},
        {"difficulty=easy", "5*900", FALSE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Play) play = play_moves("S", cases[i].difficulty, cases[i].moves);
        g_autoptr(Scene) scene = show(play);

        g_assert_cmpint(scene->gauges[scene->gauge_count - 1].is_urgent, ==, cases[i].is_urgent);
    }
}

static int count_scorched(const Scene *scene)
{
    int count = 0;

    for (int square = 0; square < BOMBZ_SQUARES; square++)
        count += scene->backdrop[square] >= bombz_scorch(0, 0);
    return count;
}

static void test_a_blast_scorches_all_but_metal_until_it_is_rewound(void)
{
    g_autoptr(Play) play = play_moves("S///    0X", "difficulty=medium", "5*100");
    g_autoptr(Scene) after = show(play);

    play_seek(play, 50);

    g_autoptr(Scene) before = show(play);

    g_assert_cmpint(count_scorched(after), ==, 8);
    g_assert_cmpint(count_scorched(before), ==, 0);
}

/* A sprite of fire has the square to its lower right in the top four bits of its frame. */
static void test_fire_is_shown_exactly_where_it_kills(void)
{
    g_autoptr(Play) play =
        play_moves("S///0OOX/OOOO/OOOOOOOO/OOOO/OOOO", "difficulty=easy", "5*70");
    int burning = 0;

    for (int tick = 0; tick < 50; tick++, play_step(play, INPUT_STAY)) {
        const BombzState *state = (const BombzState *)play_state(play);
        g_autoptr(Scene) scene = show(play);
        int is_shown[BOMBZ_SQUARES] = {0};

        for (guint i = 0; i < scene->sprites->len; i++) {
            Sprite sprite = g_array_index(scene->sprites, Sprite, i);

            if ((sprite.sprite_id & 0xff) != BOMBZ_ART_FIRE || !(sprite.sprite_id >> 20))
                continue;
            for (int part = 0; part < sprite.span * sprite.span; part++) {
                BombzSquare square = bombz_square((int)(sprite.x + 0.5F) + part % sprite.span,
                                                  (int)(sprite.y + 0.5F) + part / sprite.span);

                if (square != BOMBZ_NOWHERE)
                    is_shown[square]++;
            }
        }
        for (int square = 0; square < BOMBZ_SQUARES; square++) {
            g_assert_cmpint(is_shown[square], ==, bombz_is_deadly(state->board[square]));
            burning += is_shown[square];
        }
    }
    g_assert_cmpint(burning, >, 100);
}

static void test_endings_are_explained(void)
{
    g_autoptr(Play) burnt = play_moves("S0", "difficulty=difficult", "5*100");
    g_autoptr(Play) slow = play_moves("S", "difficulty=difficult", "5*1000");
    g_autoptr(Play) late = play_moves("S", "difficulty=medium", "5*1000 4*4");
    g_autoptr(Play) won = play_moves("S", "difficulty=medium", "4*4");

    g_assert_nonnull(strstr(bombz_game.view->explain_end(play_state(burnt)), "blast"));
    g_assert_nonnull(strstr(bombz_game.view->explain_end(play_state(slow)), "time"));
    g_assert_nonnull(strstr(bombz_game.view->explain_end(play_state(late)), "late"));
    g_assert_null(bombz_game.view->explain_end(play_state(won)));
}

static void test_a_long_chain_needs_few_pictures(void)
{
    g_autoptr(GString) rows = g_string_new("S//0OOOOOOOOOOOOOOOOOOO");
    g_autoptr(GHashTable) sprite_ids = g_hash_table_new(NULL, NULL);
    guint most_sprites = 0;
    guint ranks = 0;

    for (int y = 3; y < BOMBZ_HEIGHT; y++)
        g_string_append(rows, "/OOOOOOOOOOOOOOOOOOOO");

    g_autoptr(Play) play = play_moves(rows->str, "difficulty=medium", "");

    for (int tick = 0; tick < 130; tick++, play_step(play, INPUT_STAY)) {
        g_autoptr(Scene) scene = show(play);

        most_sprites = MAX(most_sprites, scene->sprites->len);
        for (guint i = 0; i < scene->sprites->len; i++) {
            g_hash_table_add(sprite_ids,
                             GUINT_TO_POINTER(g_array_index(scene->sprites, Sprite, i).sprite_id));
            ranks |= 1U << g_array_index(scene->sprites, Sprite, i).particle_rank;
        }
    }

    g_autoptr(Scene) after = show(play);

    g_assert_cmpuint(most_sprites, <, 600);
    g_assert_cmpuint(g_hash_table_size(sprite_ids), <, 140);
    g_assert_cmpuint(ranks, ==, (2U << SCENE_PARTICLE_RANKS) - 1);
    g_assert_cmpuint(after->sprites->len, ==, 1);
}

static void test_nobody_is_hurt_in_the_help(void)
{
    for (const Item *item = bombz_game.items; item->name; item++) {
        g_autoptr(DemoPlayer) demo = demo_player_new(&bombz_game, item->kind->demonstration);

        g_test_message("%s", item->name);
        while (demo_player_step(demo)) {
            g_autoptr(Scene) scene = demo_player_show(demo);

            g_assert_cmpuint(
                g_array_index(scene->sprites, Sprite, scene->sprites->len - 1).sprite_id, !=,
                BOMBZ_ART_WRECKED);
        }
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/the-player-and-a-pushed-bomb-move-evenly",
                    test_the_player_and_a_pushed_bomb_move_evenly);
    g_test_add_func("/the-clock-runs-below-zero", test_the_clock_runs_below_zero);
    g_test_add_func("/the-last-ten-seconds-are-urgent-except-on-easy",
                    test_the_last_ten_seconds_are_urgent_except_on_easy);
    g_test_add_func("/a-blast-scorches-all-but-metal-until-it-is-rewound",
                    test_a_blast_scorches_all_but_metal_until_it_is_rewound);
    g_test_add_func("/fire-is-shown-exactly-where-it-kills",
                    test_fire_is_shown_exactly_where_it_kills);
    g_test_add_func("/endings-are-explained", test_endings_are_explained);
    g_test_add_func("/a-long-chain-needs-few-pictures", test_a_long_chain_needs_few_pictures);
    g_test_add_func("/nobody-is-hurt-in-the-help", test_nobody_is_hurt_in_the_help);
    return g_test_run();
}
