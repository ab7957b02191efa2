/* Each ghost's mind, on a map just big enough to show it. Chance is ruled out with many seeds. */
#include "core/model/game-options.h"
#include "core/model/game-overlay.h"
#include "games/maze/art.h"
#include "games/maze/ghosts.h"
#include "games/maze/maze.h"
#include "games/maze/minds.h"
#include "maze-support.h"

#define SEEDS 40

#define UP (1U << MAZE_UP)
#define RIGHT (1U << MAZE_RIGHT)
#define DOWN (1U << MAZE_DOWN)
#define LEFT (1U << MAZE_LEFT)

/* Four arms that meet at (5,5). Each ends in a hook, where the player is out of sight. */
#define CROSS "%%%%  /%%%% /%%%% / %%% /         /%%%% %%% /%%%% /%%%% /%%%C "

/* Corridors along x = 1, 5, 9 and 13, and y = 1, 5 and 9. */
#define BLOCKS "/ %%% %%% %%% / %%% %%% %%% / %%% %%% %%% /"
#define TOWN "C            " BLOCKS "             " BLOCKS "             "

/* The way that a ghost takes when it next leaves a square. */
static MazeHeadingSet way_from(MazeState *state, const MazeGhost *ghost, int x, int y)
{
    for (int ticks = 0; ghost->at.square != maze_square(x, y) || !ghost->at.progress; ticks++) {
        g_assert_true(ticks < 10 * SECOND);
        g_assert_false(maze_step(state, INPUT_STAY) & MAZE_EVENT_DEATH);
    }
    return maze_heading_bit(ghost->at.heading);
}

/* Every way that a ghost, heading right, ever takes from the middle of the cross. */
static MazeHeadingSet ways_at_cross(MazeWalker player, MazeMind mind, gboolean is_frightened)
{
    MazeHeadingSet headings = 0;

    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        MazeState state = maze_staged(CROSS, MAZE_PACKMAN, 1, seed);
        MazeGhost *ghost = put_ghost(&state, 0, 5, 5, MAZE_RIGHT);

        state.player.at = player;
        state.fright_ticks = SECOND;
        ghost->mind = mind;
        ghost->is_frightened = is_frightened;
        headings |= way_from(&state, ghost, 5, 5);
    }
    return headings;
}

static MazeWalker at(int x, int y, MazeHeading heading, int progress)
{
    return (MazeWalker){maze_square(x, y), progress, heading};
}

static void test_a_searching_hunter_wanders_but_never_back(void)
{
    g_assert_cmpuint(ways_at_cross(at(4, 9, MAZE_LEFT, 0), MAZE_HUNTER, FALSE), ==,
                     UP | RIGHT | DOWN);
}

static void test_a_hunter_sees_ahead_and_to_either_side(void)
{
    g_assert_cmpuint(ways_at_cross(at(9, 5, MAZE_RIGHT, 0), MAZE_HUNTER, FALSE), ==, RIGHT);
    g_assert_cmpuint(ways_at_cross(at(5, 1, MAZE_UP, 0), MAZE_HUNTER, FALSE), ==, UP);
    g_assert_cmpuint(ways_at_cross(at(5, 9, MAZE_DOWN, 0), MAZE_HUNTER, FALSE), ==, DOWN);
}

static void test_a_hunter_can_be_followed_unseen(void)
{
    g_assert_cmpuint(ways_at_cross(at(2, 5, MAZE_RIGHT, 0), MAZE_HUNTER, FALSE), ==,
                     UP | RIGHT | DOWN);
}

static void test_a_hunter_sees_part_of_the_player(void)
{
    int nearly = MAZE_SQUARE_LENGTH - 2 * MAZE_PLAYER_SPEED;

    g_assert_cmpuint(ways_at_cross(at(6, 1, MAZE_LEFT, 0), MAZE_HUNTER, FALSE), ==, UP);
    g_assert_cmpuint(ways_at_cross(at(5, 1, MAZE_RIGHT, nearly), MAZE_HUNTER, FALSE), ==, UP);
    g_assert_cmpuint(ways_at_cross(at(6, 1, MAZE_RIGHT, 0), MAZE_HUNTER, FALSE), !=, UP);
}

static void test_a_hunter_does_not_see_through_walls(void)
{
    MazeHeadingSet headings = 0;

    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        MazeState state = maze_staged("     %C/ %%%%% /       ", MAZE_PACKMAN, 1, seed);

        headings |= way_from(&state, put_ghost(&state, 0, 1, 1, MAZE_RIGHT), 1, 1);
    }
    g_assert_cmpuint(headings, ==, RIGHT | DOWN);
}

/* The ghost glimpses the player, who turns down at (x,y) and is then moved to the start. */
static MazeGhost *lay_trail(MazeState *state, int ghost_x, int x, int y)
{
    MazeGhost *ghost = put_ghost(state, 0, ghost_x, y, MAZE_RIGHT);

    put_player(state, x, y, MAZE_DOWN);
    wait_ticks(state, 2);
    state->player.at = (MazeWalker){state->map.start, 0, MAZE_LEFT};
    return ghost;
}

static void test_a_hunter_follows_the_trail_round_one_corner(void)
{
    MazeHeadingSet afterwards = 0;

    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        MazeState state = maze_staged(TOWN "/%% /%C ", MAZE_PACKMAN, 1, seed);
        MazeGhost *ghost = lay_trail(&state, 2, 9, 1);

        g_assert_cmpuint(way_from(&state, ghost, 5, 1), ==, RIGHT);
        g_assert_cmpuint(way_from(&state, ghost, 9, 1), ==, DOWN);
        afterwards |= way_from(&state, ghost, 9, 5);
    }
    g_assert_cmpuint(afterwards, ==, LEFT | DOWN | RIGHT);
}

static MazeHeadingSet ways_at_end_of_trail(const char *rows, int ghost_x)
{
    MazeHeadingSet headings = 0;

    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        MazeState state = maze_staged(rows, MAZE_PACKMAN, 1, seed);

        headings |= way_from(&state, lay_trail(&state, ghost_x, 6, 3), 6, 3);
    }
    return headings;
}

static void test_a_tunnel_spoils_the_trail(void)
{
    static const char rows[] = "//|         %%%%%%%%%%%%%%%    /%%%%% /%%%%C ";

    g_assert_cmpuint(ways_at_end_of_trail(rows, 1), ==, DOWN);
    g_assert_cmpuint(ways_at_end_of_trail(rows, 26), ==, DOWN | RIGHT);
}

static void test_the_door_of_the_pen_spoils_the_trail(void)
{
    for (guint32 has_pen = 0; has_pen < 2; has_pen++) {
        MazeHeadingSet headings = 0;

        for (guint32 seed = 1; seed <= SEEDS; seed++) {
            MazeState state = maze_staged(has_pen ? "%%5/%%-/        /%%%%% /%%%%C "
                                                  : "%%5/%%%/        /%%%%% /%%%%C ",
                                          MAZE_PACKMAN, 1, seed);

            headings |= way_from(&state, lay_trail(&state, 1, 6, 3), 6, 3);
        }
        g_assert_cmpuint(headings, ==, has_pen ? DOWN | RIGHT : DOWN);
    }
}

static void test_ghosts_that_collide_reverse_in_packman_alone(void)
{
    for (MazeRuleSet rules = MAZE_PACKMAN; rules <= MAZE_PACCY; rules++) {
        MazeState state = maze_staged("                    / /C", rules, 1, 1);
        MazeGhost *one = put_ghost(&state, 2, 8, 1, MAZE_RIGHT);
        MazeGhost *other = put_ghost(&state, 3, 13, 1, MAZE_LEFT);
        int nearest = G_MAXINT;

        one->mind = other->mind = MAZE_ROAMER;
        for (int tick = 0; tick < SECOND; tick++) {
            wait_ticks(&state, 1);
            nearest = MIN(nearest, maze_walkers_apart(one->at, other->at));
        }
        g_assert_cmpint(nearest >= MAZE_SQUARE_LENGTH, ==, rules == MAZE_PACKMAN);
        g_assert_cmpint(one->at.heading == MAZE_LEFT || other->at.heading == MAZE_RIGHT, ==,
                        rules == MAZE_PACKMAN);
    }
}

/* In a room of four squares, and in two nooks off one junction. */
static void test_two_ghosts_do_not_jam(void)
{
    for (guint32 seed = 1; seed <= 2 * SEEDS; seed++) {
        MazeState state = maze_staged(seed % 2 ? "  /     /%%%% /%%%%C" : "% /     /%%%% /%%%%C",
                                      MAZE_PACKMAN, 1, seed);

        put_ghost(&state, 0, 2, 1, MAZE_UP);
        put_ghost(&state, 1, 1, 2, MAZE_LEFT);
        wait_for(&state, MAZE_EVENT_DEATH);
    }
}

static void test_the_aggressor_takes_the_shortest_route(void)
{
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        /* Setting off towards the player leads the long way round. */
        MazeState state =
            maze_staged("           / %%%%%%%%% /    %%%%%% /%%%C       ", MAZE_PACCY, 10, seed);

        put_player(&state, 4, 4, MAZE_DOWN);
        put_ghost(&state, 0, 4, 1, MAZE_RIGHT);
        g_assert_cmpint(wait_for(&state, MAZE_EVENT_DEATH), <=, 9L * SQUARE_TICKS);
    }
}

static void test_the_interceptor_makes_for_the_players_next_junction(void)
{
    static const struct {
        Point player;
        MazeHeading heading;
        Point junction;
        MazeHeadingSet way;
    } cases[] = {
        {{7, 1}, MAZE_RIGHT, {9, 1}, UP},
        {{6, 5}, MAZE_LEFT, {5, 5}, LEFT},
        {{10, 1}, MAZE_RIGHT, {13, 5}, RIGHT}, /* round a bend, which is no junction */
        {{10, 9}, MAZE_LEFT, {9, 9}, DOWN},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        MazeState state = maze_staged(TOWN, MAZE_PACCY, 1, 1);
        MazeGhost *ghost = put_ghost(&state, 1, 9, 5, MAZE_RIGHT);

        put_player(&state, cases[i].player.x, cases[i].player.y, cases[i].heading);
        g_assert_true(point_equal(maze_point(maze_find_target(&state, ghost)), cases[i].junction));
        g_assert_cmpuint(way_from(&state, ghost, 9, 5), ==, cases[i].way);
    }
}

/* How many of the ticks, after time to get there, a ghost spends near the middle of the board. */
static int percent_central(int index, guint32 seed)
{
    g_autoptr(LevelSet) set = load_built_in("maze/night-rounds");
    Setup setup = setup_for(set, 2, seed);
    MazeState state;
    int central = 0;

    setup.options[MAZE_OPTION_RULES] = MAZE_PACCY;
    maze_start(&state, &setup);
    for (int i = 0; i < MAZE_GHOSTS; i++)
        state.ghosts[i].mode = i == index ? MAZE_AT_HOME : MAZE_ABSENT;
    for (int tick = -10 * SECOND; tick < 100 * SECOND; tick++) {
        Point square = maze_point(state.ghosts[index].at.square);

        maze_move_ghosts(&state);
        central += tick >= 0 && area_contains((Area){7, 8, 14, 15}, square);
    }
    return central / SECOND;
}

static void test_the_loiterer_stays_central_and_the_roamer_does_not(void)
{
    for (guint32 seed = 1; seed <= 5; seed++) {
        g_assert_cmpint(percent_central(2, seed), ==, 100);
        g_assert_cmpint(percent_central(3, seed), <, 75);
    }
}

static void test_only_two_catch_the_player_on_purpose(void)
{
    for (MazeMind mind = MAZE_AGGRESSOR; mind <= MAZE_ROAMER; mind++) {
        MazeHeadingSet above = ways_at_cross(at(5, 1, MAZE_UP, 0), mind, FALSE);
        MazeHeadingSet below = ways_at_cross(at(5, 9, MAZE_DOWN, 0), mind, FALSE);

        g_assert_cmpint(above != below, ==, mind <= MAZE_INTERCEPTOR);
    }
    g_assert_cmpuint(ways_at_cross(at(5, 1, MAZE_UP, 0), MAZE_ROAMER, FALSE), ==,
                     UP | RIGHT | DOWN);
}

static void test_any_ghost_can_have_any_mind(void)
{
    static const MazeMind minds[] = {MAZE_HUNTER, MAZE_INTERCEPTOR, MAZE_AGGRESSOR, MAZE_ROAMER};
    g_autoptr(LevelSet) set = maze_set("C.5678");
    Setup setup = setup_for(set, 0, 1);
    MazeState state;

    g_assert_true(setup_choose_option(&setup, "rules=paccy", NULL));
    g_assert_true(setup_choose_option(&setup, "ghost1=hunter", NULL));
    g_assert_true(setup_choose_option(&setup, "ghost3=aggressor", NULL));
    maze_start(&state, &setup);
    for (int i = 0; i < MAZE_GHOSTS; i++)
        g_assert_cmpint(state.ghosts[i].mind, ==, minds[i]);
}

/* The player eats a pill on the first tick. One ghost is far off, facing away; one is at home. */
static MazeState after_pill(int screen)
{
    MazeState state = maze_staged("Co%6/ %%%/                          ", MAZE_PACKMAN, screen, 1);

    put_ghost(&state, 0, 2, 3, MAZE_RIGHT);
    put_player(&state, 2, 1, MAZE_RIGHT);
    g_assert_cmpint(wait_for(&state, MAZE_EVENT_PILL), ==, 1);
    return state;
}

static int distance_in_a_second(MazeState state)
{
    int before = maze_walker_place(state.ghosts[0].at).x;

    wait_ticks(&state, SECOND);
    return maze_walker_place(state.ghosts[0].at).x - before;
}

static void test_ghosts_speed_up_to_match_the_player(void)
{
    int player_distance = SECOND * MAZE_PLAYER_SPEED, last = 0;

    for (int screen = 1; screen <= 12; screen++) {
        MazeState state = after_pill(screen);

        state.fright_ticks = 0;

        int distance = distance_in_a_second(state);

        g_assert_true(screen > 1 || distance == player_distance * 3 / 4);
        g_assert_true(screen < 10 ? distance > last && distance < player_distance
                                  : distance == player_distance);
        last = distance;
    }
}

static void test_a_pill_halves_the_speed_of_those_away_from_home(void)
{
    MazeState state = after_pill(1);

    g_assert_true(state.ghosts[0].is_frightened);
    g_assert_false(state.ghosts[1].is_frightened);
    g_assert_cmpint(distance_in_a_second(state), ==, SECOND * MAZE_PLAYER_SPEED * 3 / 8);
}

static void test_a_frightened_ghost_flees_only_what_it_sees(void)
{
    MazeState state = maze_staged("C          ", MAZE_PACKMAN, 1, 1);
    MazeGhost *ghost = put_ghost(&state, 0, 8, 1, MAZE_LEFT);

    wait_ticks(&state, 3);
    maze_frighten_ghosts(&state);
    wait_ticks(&state, 1);
    g_assert_cmpint(ghost->at.heading, ==, MAZE_RIGHT);
    for (MazeMind mind = MAZE_AGGRESSOR; mind <= MAZE_HUNTER; mind++) {
        g_assert_cmpuint(ways_at_cross(at(5, 1, MAZE_UP, 0), mind, TRUE), ==, RIGHT | DOWN);
        g_assert_cmpuint(ways_at_cross(at(6, 1, MAZE_UP, 0), mind, TRUE), ==, UP | RIGHT | DOWN);
    }
}

static MazePicture picture_of_first_ghost(const MazeState *state)
{
    g_autoptr(Scene) scene = maze_game.view->show_state((const State *)state);

    for (guint i = 0; i < scene->sprites->len; i++) {
        SpriteId sprite_id = g_array_index(scene->sprites, Sprite, i).sprite_id & 0xffff;

        if (sprite_id >= MAZE_ART_GHOST && sprite_id <= MAZE_ART_EYES)
            return sprite_id;
    }
    g_assert_not_reached();
}

static void test_fright_shortens_and_ends_with_three_flashes(void)
{
    for (int screen = 1; screen < 10; screen++) {
        MazeState state = after_pill(screen);
        g_autoptr(GString) story = g_string_new(" ");
        int ticks = 1;

        for (; picture_of_first_ghost(&state) != MAZE_ART_GHOST; ticks++) {
            char colour = picture_of_first_ghost(&state) == MAZE_ART_WHITE_GHOST ? 'w' : 'b';

            if (colour != story->str[story->len - 1])
                g_string_append_c(story, colour);
            wait_ticks(&state, 1);
        }
        g_assert_cmpstr(story->str, ==, " bwbwbwb");
        g_assert_cmpint(ticks, ==, (10L - screen) * SECOND);
    }
}

static void test_from_screen_ten_a_pill_frightens_nobody(void)
{
    for (int screen = 10; screen <= 30; screen += 10) {
        MazeState state = after_pill(screen);

        g_assert_cmpint(state.score, ==, 50);
        g_assert_false(state.ghosts[0].is_frightened);
        put_ghost(&state, 0, 1, 1, MAZE_RIGHT);
        g_assert_true(wait_ticks(&state, SECOND) & MAZE_EVENT_DEATH);
    }
}

/* By plain relaxation, so that it owes nothing to the game's own search. */
static void count_steps_home(const MazeMap *map, MazeSquare home, int *steps)
{
    for (int square = 0; square < MAZE_SQUARES; square++)
        steps[square] = square == home ? 0 : MAZE_SQUARES;
    for (int i = 0; i < 100 * MAZE_SQUARES; i++) {
        int square = i % MAZE_SQUARES;

        for (MazeHeading way = 0; map->cells[square] != MAZE_WALL && way < MAZE_HEADINGS; way++)
            steps[square] = MIN(steps[square], steps[maze_beside(square, way)] + 1);
    }
}

static void check_eyes_go_home(MazeState state, int index, MazeSquare from, int steps)
{
    MazeGhost *ghost = put_ghost(&state, index, maze_point(from).x, maze_point(from).y, MAZE_UP);

    state.door_ticks = G_MAXUINT16;
    maze_uncloak(&state, ghost);
    for (int tick = 0; tick < steps * SQUARE_TICKS / 2; tick++)
        maze_move_ghosts(&state);
    g_assert_cmpint(ghost->at.square, ==, ghost->home);
}

static void test_eyes_find_the_shortest_way_home_from_every_square(void)
{
    g_autoptr(LevelSet) set = load_built_in("maze/night-rounds");

    for (guint level = 0; level < level_set_count(set); level++) {
        Setup setup = setup_for(set, level, 1);
        int steps[MAZE_SQUARES], index = (int)level % MAZE_GHOSTS;
        MazeState state;

        maze_start(&state, &setup);
        count_steps_home(&state.map, state.map.homes[index], steps);
        for (int square = 0; square < MAZE_SQUARES; square++) {
            if (state.map.cells[square] != MAZE_WALL)
                check_eyes_go_home(state, index, square, steps[square]);
        }
    }
}

static void test_a_caught_ghost_is_reborn_and_comes_out(void)
{
    MazeState state = maze_staged("5 -          C", MAZE_PACKMAN, 1, 1);
    MazeGhost *ghost = put_ghost(&state, 0, 14, 1, MAZE_LEFT);

    put_player(&state, 14, 1, MAZE_UP);
    maze_frighten_ghosts(&state);
    wait_for(&state, MAZE_EVENT_CLOAK);
    g_assert_cmpint(picture_of_first_ghost(&state), ==, MAZE_ART_EYES);
    g_assert_cmpuint(wait_ticks(&state, SECOND), ==, 0);
    ASSERT_AT(ghost->at, 1, 1);
    wait_for(&state, MAZE_EVENT_DEATH);
    g_assert_cmpint(state.fright_ticks, >, 0);
}

static int count_pictures(const MazeState *state, MazePicture picture, int ghost, Point *last)
{
    g_autoptr(Scene) scene = scene_new(MAZE_WIDTH, MAZE_HEIGHT);
    int count = 0;

    maze_game.overlay->add_sprites((const State *)state, scene);
    for (guint i = 0; i < scene->sprites->len; i++) {
        Sprite sprite = g_array_index(scene->sprites, Sprite, i);

        if ((sprite.sprite_id & 0xffff) == MAZE_SPRITE(picture, ghost, 0, 0)) {
            count++;
            *last = (Point){(int)(sprite.x + 0.5F), (int)(sprite.y + 0.5F)};
        }
    }
    return count;
}

static void test_their_minds_are_shown(void)
{
    MazeState state = maze_staged(CROSS, MAZE_PACCY, 1, 1);
    Point last = {0};

    put_ghost(&state, 0, 9, 5, MAZE_LEFT);
    put_ghost(&state, 1, 5, 5, MAZE_UP)->mind = MAZE_HUNTER;
    g_assert_cmpint(count_pictures(&state, MAZE_ART_ROUTE, 0, &last), ==, 9);
    g_assert_cmpint(count_pictures(&state, MAZE_ART_SIGHT, 0, &last), ==, 0);
    g_assert_cmpint(count_pictures(&state, MAZE_ART_SIGHT, 1, &last), ==, 12);
    g_assert_cmpint(count_pictures(&state, MAZE_ART_TARGET, 0, &last), ==, 1);
    g_assert_true(point_equal(last, (Point){4, 9}));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/a-searching-hunter-wanders-but-never-back",
                    test_a_searching_hunter_wanders_but_never_back);
    g_test_add_func("/a-hunter-sees-ahead-and-to-either-side",
                    test_a_hunter_sees_ahead_and_to_either_side);
    g_test_add_func("/a-hunter-can-be-followed-unseen", test_a_hunter_can_be_followed_unseen);
    g_test_add_func("/a-hunter-sees-part-of-the-player", test_a_hunter_sees_part_of_the_player);
    g_test_add_func("/a-hunter-does-not-see-through-walls",
                    test_a_hunter_does_not_see_through_walls);
    g_test_add_func("/a-hunter-follows-the-trail-round-one-corner",
                    test_a_hunter_follows_the_trail_round_one_corner);
    g_test_add_func("/a-tunnel-spoils-the-trail", test_a_tunnel_spoils_the_trail);
    g_test_add_func("/the-door-of-the-pen-spoils-the-trail",
                    test_the_door_of_the_pen_spoils_the_trail);
    g_test_add_func("/ghosts-that-collide-reverse-in-packman-alone",
                    test_ghosts_that_collide_reverse_in_packman_alone);
    g_test_add_func("/two-ghosts-do-not-jam", test_two_ghosts_do_not_jam);
    g_test_add_func("/the-aggressor-takes-the-shortest-route",
                    test_the_aggressor_takes_the_shortest_route);
    g_test_add_func("/the-interceptor-makes-for-the-players-next-junction",
                    test_the_interceptor_makes_for_the_players_next_junction);
    g_test_add_func("/the-loiterer-stays-central-and-the-roamer-does-not",
                    test_the_loiterer_stays_central_and_the_roamer_does_not);
    g_test_add_func("/only-two-catch-the-player-on-purpose",
                    test_only_two_catch_the_player_on_purpose);
    g_test_add_func("/any-ghost-can-have-any-mind", test_any_ghost_can_have_any_mind);
    g_test_add_func("/ghosts-speed-up-to-match-the-player",
                    test_ghosts_speed_up_to_match_the_player);
    g_test_add_func("/a-pill-halves-the-speed-of-those-away-from-home",
                    test_a_pill_halves_the_speed_of_those_away_from_home);
    g_test_add_func("/a-frightened-ghost-flees-only-what-it-sees",
                    test_a_frightened_ghost_flees_only_what_it_sees);
    g_test_add_func("/fright-shortens-and-ends-with-three-flashes",
                    test_fright_shortens_and_ends_with_three_flashes);
    g_test_add_func("/from-screen-ten-a-pill-frightens-nobody",
                    test_from_screen_ten_a_pill_frightens_nobody);
    g_test_add_func("/eyes-find-the-shortest-way-home-from-every-square",
                    test_eyes_find_the_shortest_way_home_from_every_square);
    g_test_add_func("/a-caught-ghost-is-reborn-and-comes-out",
                    test_a_caught_ghost_is_reborn_and_comes_out);
    g_test_add_func("/their-minds-are-shown", test_their_minds_are_shown);
    return g_test_run();
}
