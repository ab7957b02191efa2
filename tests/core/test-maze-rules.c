/* The player, the score and the round. The ghosts have tests of their own. */
#include "core/model/game-arcade.h"
#include "core/model/game-options.h"
#include "games/maze/art.h"
#include "games/maze/maze.h"
#include "maze-support.h"

#define UP '8'
#define DOWN '2'
#define LEFT '4'
#define RIGHT '6'

#define SIDE_TURNING "C       /%%%% %%%/%%%% %%%"
#define ROW_OF_24 "C........................"

static void test_ready_waits_for_a_direction_or_the_button(void)
{
    for (const char *input = "24680"; *input; input++) {
        MazeState state = maze_ready(".          C/%-/%5", MAZE_PACKMAN, 1, 1);

        g_assert_cmpuint(wait_ticks(&state, 10 * SECOND), ==, 0);
        ASSERT_AT(state.player.at, 12, 1);
        ASSERT_AT(state.ghosts[0].at, 2, 3);
        g_assert_true(tap(&state, *input, SECOND) & MAZE_EVENT_GO);
        g_assert_cmpint(state.ghosts[0].mode, ==, MAZE_AT_LARGE);
    }
}

static void test_movement_is_smooth(void)
{
    MazeState state = maze_staged(SIDE_TURNING, MAZE_PACKMAN, 1, 1);

    for (int tick = 1; tick <= 3 * SQUARE_TICKS; tick++) {
        maze_step(&state, RIGHT);
        g_assert_cmpint(maze_walker_place(state.player.at).x, ==,
                        MAZE_SQUARE_LENGTH + tick * MAZE_SQUARE_LENGTH / 8);
    }
}

static void test_a_turn_is_never_missed(void)
{
    int last_chance = 4 * SQUARE_TICKS + 2;

    for (int ticks = 1; ticks < 6 * SQUARE_TICKS; ticks++) {
        MazeState state = maze_staged(SIDE_TURNING, MAZE_PACKMAN, 1, 1);

        tap(&state, RIGHT, ticks);
        tap(&state, DOWN, 2 * SECOND);
        if (ticks <= last_chance)
            ASSERT_AT(state.player.at, 5, 3);
        else
            ASSERT_AT(state.player.at, 8, 1);
    }
}

static void test_a_held_key_does_not_cancel_a_tapped_turn(void)
{
    MazeState state = maze_staged(SIDE_TURNING, MAZE_PACKMAN, 1, 1);

    for (int tick = 0; tick < 2 * SECOND; tick++)
        maze_step(&state, tick == 3 ? input_toward(1, 1) : RIGHT);
    ASSERT_AT(state.player.at, 5, 3);
}

static void test_the_player_can_reverse_at_any_moment(void)
{
    for (int ticks = 1; ticks < 3 * SQUARE_TICKS; ticks++) {
        MazeState state = maze_staged(SIDE_TURNING, MAZE_PACKMAN, 1, 1);

        tap(&state, RIGHT, ticks);

        int x = maze_walker_place(state.player.at).x;

        maze_step(&state, LEFT);
        g_assert_cmpint(maze_walker_place(state.player.at).x, ==, x - MAZE_PLAYER_SPEED);
    }
}

static void test_the_player_stops_at_a_wall_or_a_door(void)
{
    for (int i = 0; i < 2; i++) {
        MazeState state = maze_staged(i ? "C  %  " : "C  -  ", MAZE_PACKMAN, 1, 1);

        tap(&state, RIGHT, SECOND);
        g_assert_cmpint(maze_walker_place(state.player.at).x, ==, 3L * MAZE_SQUARE_LENGTH);
    }
}

static void test_tunnels(void)
{
    MazeState state = maze_staged("| C%%%%%%%%%%%%%%%%%%%%%%%   ", MAZE_PACKMAN, 1, 1);
    g_autoptr(LevelSet) set = load_built_in("maze/night-rounds");
    Setup setup = setup_for(set, 0, 1);

    tap(&state, LEFT, 3 * SQUARE_TICKS);
    ASSERT_AT(state.player.at, 26, 1);
    maze_start(&state, &setup);
    put_player(&state, 13, 1, MAZE_UP);
    tap(&state, UP, 2 * SQUARE_TICKS);
    ASSERT_AT(state.player.at, 13, 30);
}

static void test_dots_slow_the_player_by_a_third_in_packman_alone(void)
{
    for (MazeRuleSet rules = MAZE_PACKMAN; rules <= MAZE_PACCY; rules++) {
        MazeState state = maze_staged(ROW_OF_24, rules, 1, 1);
        int squares = rules == MAZE_PACKMAN ? 8 : 12;

        tap(&state, RIGHT, 12 * SQUARE_TICKS);
        g_assert_cmpint(maze_walker_place(state.player.at).x, ==,
                        (1L + squares) * MAZE_SQUARE_LENGTH);
        tap(&state, LEFT, squares * SQUARE_TICKS);
        g_assert_cmpint(maze_walker_place(state.player.at).x, ==, MAZE_SQUARE_LENGTH);
    }
}

static void test_dots_and_pills_score(void)
{
    MazeState state = maze_staged("C.o", MAZE_PACCY, 1, 1);

    tap(&state, RIGHT, SQUARE_TICKS);
    g_assert_cmpint(state.score, ==, 10);
    wait_ticks(&state, SECOND);
    g_assert_cmpint(state.score, ==, 60);
}

static void test_ghosts_double_in_worth_for_each_pill(void)
{
    MazeState state = maze_staged("Co                  o    /5678", MAZE_PACCY, 1, 1);

    tap(&state, RIGHT, 1);
    for (int pill = 0; pill < 2; pill++) {
        wait_for(&state, MAZE_EVENT_PILL);
        for (int i = 0; i < MAZE_GHOSTS; i++) {
            Point at = maze_point(maze_walker_next(state.player.at));
            int before = state.score;

            put_ghost(&state, i, at.x, at.y, MAZE_RIGHT)->is_frightened = TRUE;
            wait_for(&state, MAZE_EVENT_CLOAK);
            g_assert_cmpint(state.score - before, ==, ((int[]){200, 400, 800, 1600})[i]);
        }
    }
}

static void test_an_extra_life_at_each_ten_thousand(void)
{
    static const int cases[][2] = {{9980, 3}, {9990, 4}, {10000, 3}, {19990, 4}, {99995, 4}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        MazeState state = maze_staged("C.", MAZE_PACKMAN, 1, 1);

        state.score = cases[i][0];
        tap(&state, RIGHT, SECOND);
        g_assert_cmpint(state.lives, ==, cases[i][1]);
    }
}

static void test_three_deaths_end_the_game(void)
{
    MazeState state = maze_ready("5   .C.....", MAZE_PACKMAN, 1, 1);

    for (int lives = 3; lives > 0; lives--) {
        g_assert_cmpint(state.phase, ==, MAZE_READY);
        g_assert_cmpint(state.lives, ==, lives);
        ASSERT_AT(state.player.at, 6, 1);
        ASSERT_AT(state.ghosts[0].at, 1, 1);
        g_assert_true(tap(&state, LEFT, 10 * SECOND) & MAZE_EVENT_DEATH);
        g_assert_cmpint(state.score, ==, 10);
    }
    g_assert_cmpint(maze_outcome(&state), ==, OUTCOME_LOST);
}

static void test_a_screen_needs_the_pills_too(void)
{
    MazeState state = maze_ready("o C..", MAZE_PACKMAN, 1, 1);

    tap(&state, RIGHT, 5 * SECOND);
    g_assert_cmpint(maze_outcome(&state), ==, OUTCOME_PLAYING);
    tap(&state, LEFT, 5 * SECOND);
    g_assert_cmpint(maze_outcome(&state), ==, OUTCOME_WON);
}

/* The player pauses after each dot until any prize has gone. */
static void test_a_prize_comes_twice(void)
{
    int earliest = G_MAXINT, latest = 0;

    for (guint32 seed = 1; seed <= 60; seed++) {
        MazeState state = maze_ready(ROW_OF_24, MAZE_PACCY, 1, seed);
        int offers = 0;

        for (int x = 2; x <= 25; x++) {
            put_player(&state, x, 1, MAZE_UP);
            if (tap(&state, UP, 11 * SECOND) & MAZE_EVENT_OFFER && offers++ == 0) {
                earliest = MIN(earliest, state.dots_eaten);
                latest = MAX(latest, state.dots_eaten);
            }
        }
        g_assert_cmpint(offers, ==, 2);
    }
    g_assert_cmpint(earliest, ==, 24 / 3);
    g_assert_cmpint(latest, ==, 24 * 2 / 3);
}

static MazeState offer_prize(int screen, guint32 seed)
{
    MazeState state = maze_staged("C     ", MAZE_PACKMAN, screen, seed);

    put_player(&state, 6, 1, MAZE_UP);
    state.prize_due = 0;
    wait_for(&state, MAZE_EVENT_OFFER);
    return state;
}

static void test_each_screen_has_its_prize(void)
{
    static const int points[] = {100, 300, 500, 700, 1000, 2000, 2000};
    static const MazePrize kinds[] = {MAZE_CHERRIES, MAZE_STRAWBERRY, MAZE_APPLE, MAZE_GRAPES,
                                      MAZE_KEY};

    for (int screen = 1; screen <= 7; screen++) {
        unsigned seen = 0;

        for (guint32 seed = 1; seed <= 40; seed++) {
            MazeState state = offer_prize(screen, seed);

            seen |= 1U << state.prize;
            tap(&state, LEFT, SECOND);
            g_assert_cmpint(state.score, ==, points[screen - 1]);
        }
        g_assert_cmpuint(seen, ==, screen <= 5 ? 1U << kinds[screen - 1] : 0x1f);
    }
}

static void test_prizes_stay_less_long(void)
{
    int longest = 10 * SECOND;

    for (int screen = 1; screen <= 10; screen++) {
        MazeState state = offer_prize(screen, 1);
        int ticks = 0;

        for (; state.prize_ticks > 0; ticks++)
            wait_ticks(&state, 1);
        g_assert_true(screen == 1 ? ticks == longest : ticks < longest);
        longest = ticks;
        tap(&state, LEFT, SECOND);
        g_assert_cmpint(state.score, ==, 0);
    }
}

static Scene *show(const MazeState *state)
{
    return maze_game.view->show_state((const State *)state);
}

static void test_a_bonus_fades_where_it_was_won(void)
{
    MazeState state = maze_staged("//C                   ", MAZE_PACCY, 1, 1);
    guint fade = 0;

    put_player(&state, 8, 3, MAZE_RIGHT);
    put_ghost(&state, 0, 8, 3, MAZE_LEFT)->is_frightened = TRUE;
    state.fright_ticks = SECOND;
    wait_for(&state, MAZE_EVENT_CLOAK);
    for (;; wait_ticks(&state, 1)) {
        g_autoptr(Scene) scene = show(&state);
        Sprite top = g_array_index(scene->sprites, Sprite, scene->sprites->len - 1);

        if ((top.sprite_id & 0xff) != MAZE_ART_POINTS)
            break;
        g_assert_cmpfloat_with_epsilon(top.x + (top.span - 1) / 2.0, 8, 0.2);
        g_assert_cmpfloat_with_epsilon(top.y + (top.span - 1) / 2.0, 3, 1);
        fade += top.sprite_id != MAZE_SPRITE(MAZE_ART_POINTS, 2, 0, fade);
        g_assert_cmpuint(top.sprite_id, ==, MAZE_SPRITE(MAZE_ART_POINTS, 2, 0, fade));
    }
    g_assert_cmpuint(fade, ==, MAZE_FADE_FRAMES - 1);
}

static void end_screen(Setup *setup, MazePhase ending)
{
    MazeState state;

    maze_start(&state, setup);
    state.score += 100;
    state.lives++;
    state.phase = ending;
    setup->seed++;
    maze_game.arcade->carry_on((State *)&state, setup);
}

static void test_a_game_runs_on_from_its_starting_map(void)
{
    g_autoptr(LevelSet) set = load_built_in("maze/night-rounds");
    Setup setup = setup_for(set, 4, 1);
    MazeState state;

    for (guint screen = 1; screen <= 3; screen++) {
        g_assert_cmpuint(setup.level, ==, (3 + screen) % 6);
        end_screen(&setup, MAZE_WON);
    }
    maze_start(&state, &setup);
    g_assert_true(state.score == 300 && state.lives == 6 && state.screen == 4);
    end_screen(&setup, MAZE_LOST);
    maze_start(&state, &setup);
    g_assert_true(state.score == 0 && state.lives == 3 && state.screen == 1);
    g_assert_cmpuint(setup.level, ==, 4);
}

static void test_maps_at_random(void)
{
    g_autoptr(LevelSet) set = load_built_in("maze/night-rounds");
    Setup setup = setup_for(set, 0, 1);
    unsigned strides = 0;

    g_assert_true(setup_choose_option(&setup, "order=at-random", NULL));
    for (int screen = 0; screen < 50; screen++) {
        guint before = setup.level;

        end_screen(&setup, MAZE_WON);
        strides |= 1U << (setup.level + 6 - before) % 6;
    }
    g_assert_cmpuint(strides, ==, 0x3e);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/ready-waits-for-a-direction-or-the-button",
                    test_ready_waits_for_a_direction_or_the_button);
    g_test_add_func("/movement-is-smooth", test_movement_is_smooth);
    g_test_add_func("/a-turn-is-never-missed", test_a_turn_is_never_missed);
    g_test_add_func("/a-held-key-does-not-cancel-a-tapped-turn",
                    test_a_held_key_does_not_cancel_a_tapped_turn);
    g_test_add_func("/the-player-can-reverse-at-any-moment",
                    test_the_player_can_reverse_at_any_moment);
    g_test_add_func("/the-player-stops-at-a-wall-or-a-door",
                    test_the_player_stops_at_a_wall_or_a_door);
    g_test_add_func("/tunnels", test_tunnels);
    g_test_add_func("/dots-slow-the-player-by-a-third-in-packman-alone",
                    test_dots_slow_the_player_by_a_third_in_packman_alone);
    g_test_add_func("/dots-and-pills-score", test_dots_and_pills_score);
    g_test_add_func("/ghosts-double-in-worth-for-each-pill",
                    test_ghosts_double_in_worth_for_each_pill);
    g_test_add_func("/an-extra-life-at-each-ten-thousand", test_an_extra_life_at_each_ten_thousand);
    g_test_add_func("/three-deaths-end-the-game", test_three_deaths_end_the_game);
    g_test_add_func("/a-screen-needs-the-pills-too", test_a_screen_needs_the_pills_too);
    g_test_add_func("/a-prize-comes-twice", test_a_prize_comes_twice);
    g_test_add_func("/each-screen-has-its-prize", test_each_screen_has_its_prize);
    g_test_add_func("/prizes-stay-less-long", test_prizes_stay_less_long);
    g_test_add_func("/a-bonus-fades-where-it-was-won", test_a_bonus_fades_where_it_was_won);
    g_test_add_func("/a-game-runs-on-from-its-starting-map",
                    test_a_game_runs_on_from_its_starting_map);
    g_test_add_func("/maps-at-random", test_maps_at_random);
    return g_test_run();
}
