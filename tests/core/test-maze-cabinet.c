/* The signs round the maze, and their lettering. */
#include "games/maze/art.h"
#include "games/maze/art/lettering.h"
#include "games/maze/cabinet.h"
#include "games/maze/maze.h"
#include "games/maze/prompts.h"
#include "maze-support.h"

static GArray *show_signs(const MazeState *state, Cabinet cabinet, int best)
{
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(Score));
    static char name[] = "Ann";

    g_array_append_vals(scores, &(Score){name, best, 1}, best > 0);
    cabinet.scores = scores;
    return maze_show_signs((const State *)state, &cabinet);
}

/* Its width is 0 if there is none. Its texts have gone. */
static Sign find(const MazeState *state, Cabinet cabinet, int best, const char *spoken)
{
    g_autoptr(GArray) signs = show_signs(state, cabinet, best);

    for (guint i = 0; i < signs->len; i++) {
        if (g_strcmp0(g_array_index(signs, Sign, i).spoken, spoken) == 0)
            return g_array_index(signs, Sign, i);
    }
    return (Sign){0};
}

static gboolean says(const MazeState *state, const char *spoken)
{
    return find(state, (Cabinet){0}, 0, spoken).width > 0;
}

static void test_the_header_has_score_prompt_and_lives_in_order(void)
{
    MazeState state = maze_ready("C.  .", MAZE_PACKMAN, 7, 1);
    const char *const names[] = {"Score: 120", "Move to start", "Lives: 3"};
    float x = 0;

    state.score = 120;
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        Sign sign = find(&state, (Cabinet){0}, 0, names[i]);

        g_assert_cmpfloat(sign.x, >, x);
        g_assert_cmpfloat(sign.y + sign.height, <, 0.1);
        x = sign.x + sign.width - 0.1F;
    }
    g_assert_true(says(&state, "Screen: 7"));
}

static void test_only_a_game_that_counts_raises_the_high_score(void)
{
    MazeState state = maze_ready("C.  .", MAZE_PACKMAN, 1, 1);
    Cabinet counts = {.can_set_record = TRUE};

    state.score = 120;
    g_assert_cmpfloat(find(&state, counts, 500, "High score: 500").width, >, 0);
    g_assert_cmpfloat(find(&state, counts, 50, "High score: 120").width, >, 0);
    g_assert_cmpfloat(find(&state, (Cabinet){0}, 50, "High score: 50").width, >, 0);
}

static void test_ready_never_covers_the_player(void)
{
    MazeState state = maze_ready("C.  .", MAZE_PACKMAN, 1, 1);

    for (int y = 0; y < MAZE_HEIGHT; y++) {
        put_player(&state, 14, y, MAZE_LEFT);

        Sign sign = find(&state, (Cabinet){0}, 0, "READY!");

        g_assert_true(sign.is_headline);
        g_assert_true(sign.y + sign.height < y - 1 || sign.y > y + 2);
    }
}

static void test_game_over_is_up_for_a_second_before_the_end(void)
{
    MazeState state = maze_ready("5C    .", MAZE_PACKMAN, 1, 1);
    int ticks = 0;

    while (maze_outcome(&state) == OUTCOME_PLAYING) {
        tap(&state, '4', 1);
        if (state.phase_ticks % 10 == 0 && says(&state, "GAME OVER")) {
            g_assert_cmpint(state.lives, ==, 0);
            ticks += 10;
        }
    }
    g_assert_cmpint(ticks, >=, SECOND);
    g_assert_true(says(&state, "GAME OVER"));
    g_assert_null(maze_headline(&state));
}

static void test_a_cloak_is_stolen_only_by_paccys_rules(void)
{
    for (MazeRuleSet rules = MAZE_PACKMAN; rules <= MAZE_PACCY; rules++) {
        MazeState state = maze_staged("//C                   ", rules, 1, 1);
        int cloaks = 0;

        put_player(&state, 8, 3, MAZE_RIGHT);
        put_ghost(&state, 2, 8, 3, MAZE_LEFT)->is_frightened = TRUE;
        state.fright_ticks = SECOND;
        wait_for(&state, MAZE_EVENT_CLOAK);

        g_autoptr(Scene) scene = maze_game.view->show_state((const State *)&state);

        for (guint i = 0; i < scene->sprites->len; i++)
            cloaks += (g_array_index(scene->sprites, Sprite, i).sprite_id & 0xffff) ==
                      MAZE_SPRITE(MAZE_ART_CLOAK, 2, 0, 0);
        g_assert_cmpint(cloaks, ==, rules == MAZE_PACCY);
        g_assert_true(says(&state, cloaks ? "You stole its cloak! +200" : "Ghost caught! +200"));
    }
}

static void test_prizes_are_kept_until_the_game_is_over(void)
{
    g_autoptr(LevelSet) set = maze_set("C   .");
    Setup setup = setup_for(set, 0, 1);
    MazeState state;

    maze_start(&state, &setup);
    state.prize = MAZE_APPLE;
    state.prize_ticks = SECOND;
    g_assert_false(says(&state, "Apples won: 1"));
    tap(&state, '6', 3 * SECOND);
    g_assert_cmpint(maze_outcome(&state), ==, OUTCOME_WON);
    maze_game.arcade->carry_on((const State *)&state, &setup);
    maze_start(&state, &setup);
    g_assert_true(says(&state, "Apples won: 1"));
    g_assert_cmpfloat(find(&state, (Cabinet){.wing = 9}, 0, "Apples won: 1").x, >, MAZE_WIDTH);

    state.phase = MAZE_LOST;
    maze_game.arcade->carry_on((const State *)&state, &setup);
    maze_start(&state, &setup);
    g_assert_false(says(&state, "Apples won: 1"));
}

static void test_every_sign_is_in_the_room_given_and_can_be_lettered(void)
{
    MazeState state = maze_ready("C.  .", MAZE_PACCY, 1, 1);
    const float wings[] = {0, MAZE_LEAST_WING, 30};

    for (gsize w = 0; w < G_N_ELEMENTS(wings); w++) {
        g_autoptr(GArray) signs = show_signs(&state, (Cabinet){.wing = wings[w]}, 10);

        for (guint i = 0; i < signs->len; i++) {
            Sign sign = g_array_index(signs, Sign, i);
            double width = 0;

            g_assert_true(sign.width > 0 && sign.x >= -wings[w] && sign.y >= -MAZE_HEADER);
            g_assert_cmpfloat(sign.x + sign.width, <=, MAZE_WIDTH + wings[w]);
            g_assert_cmpfloat(sign.y + sign.height, <=, MAZE_HEIGHT + (w ? 0 : MAZE_FOOTER));
            g_assert_true(!sign.text || maze_measure_lettering(sign.text, &width));
        }
    }
}

static void test_the_lettering_has_our_languages_and_refuses_other_scripts(void)
{
    double plain = 0, accented = 0;

    g_assert_true(maze_measure_lettering("¿¡ß œ l’été\u00a0!\u202f? ñ…", &plain));
    g_assert_true(maze_measure_lettering("AOUEEC", &plain));
    g_assert_true(maze_measure_lettering("äöüèêç", &accented));
    g_assert_cmpfloat(accented, ==, plain);
    g_assert_false(maze_measure_lettering("Аня", &plain));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/the-header-has-score-prompt-and-lives-in-order",
                    test_the_header_has_score_prompt_and_lives_in_order);
    g_test_add_func("/only-a-game-that-counts-raises-the-high-score",
                    test_only_a_game_that_counts_raises_the_high_score);
    g_test_add_func("/ready-never-covers-the-player", test_ready_never_covers_the_player);
    g_test_add_func("/game-over-is-up-for-a-second-before-the-end",
                    test_game_over_is_up_for_a_second_before_the_end);
    g_test_add_func("/a-cloak-is-stolen-only-by-paccys-rules",
                    test_a_cloak_is_stolen_only_by_paccys_rules);
    g_test_add_func("/prizes-are-kept-until-the-game-is-over",
                    test_prizes_are_kept_until_the_game_is_over);
    g_test_add_func("/every-sign-is-in-the-room-given-and-can-be-lettered",
                    test_every_sign_is_in_the_room_given_and_can_be_lettered);
    g_test_add_func("/the-lettering-has-our-languages-and-refuses-other-scripts",
                    test_the_lettering_has_our_languages_and_refuses_other_scripts);
    return g_test_run();
}
