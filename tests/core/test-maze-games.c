/* Long seeded games, watched at every tick for what must never happen. */
#include "core/model/game-editing.h"
#include "core/model/game-level-command.h"
#include "games/maze/ghosts.h"
#include "games/maze/maze.h"
#include "games/maze/pilot.h"
#include "maze-support.h"

enum {
    GAME_TICKS = 90 * SECOND,
    STUCK_TICKS = 20 * SECOND,
    LONGEST_WAIT_AT_HOME = 45 * SECOND,
};

typedef struct {
    MazeWalker anchors[MAZE_GHOSTS]; /* where each was when it had last got somewhere */
    int idle_ticks[MAZE_GHOSTS];
    int deaths, cloaks, tunnel_meetings;
} Watch;

static int wrap(int gap, int squares)
{
    int length = squares * MAZE_SQUARE_LENGTH;

    return (gap + length + length / 2) % length - length / 2;
}

static Point gap_between(MazeWalker a, MazeWalker b)
{
    Point from = maze_walker_place(a), to = maze_walker_place(b);

    return (Point){wrap(to.x - from.x, MAZE_WIDTH), wrap(to.y - from.y, MAZE_HEIGHT)};
}

static int distance(MazeWalker a, MazeWalker b)
{
    return ABS(gap_between(a, b).x) + ABS(gap_between(a, b).y);
}

static void check_step(const MazeMap *map, MazeWalker from, MazeWalker to, const char *barriers)
{
    g_assert_null(strchr(barriers, map->cells[to.square]));
    g_assert_null(strchr(barriers, map->cells[maze_walker_next(to)]));
    g_assert_cmpint(distance(from, to), <=, MAZE_SQUARE_LENGTH * 3 / 8);
}

/* A cornered ghost may cower while frightened, and eyes wait while the player stands on home. */
static void check_not_stuck(Watch *watch, const MazeState *state, int index)
{
    const MazeGhost *ghost = &state->ghosts[index];
    gboolean is_home = ghost->at.square == ghost->home && ghost->mode != MAZE_AT_LARGE;

    if (distance(watch->anchors[index], ghost->at) >= MAZE_SQUARE_LENGTH ||
        (is_home && distance(state->player.at, ghost->at) < 2 * MAZE_SQUARE_LENGTH)) {
        watch->anchors[index] = ghost->at;
        watch->idle_ticks[index] = 0;
    }
    watch->idle_ticks[index] += !ghost->is_frightened;
    if (watch->idle_ticks[index] < (is_home ? LONGEST_WAIT_AT_HOME : STUCK_TICKS))
        return;

    GString *board = g_string_new(NULL);

    maze_game.view->print_state((const State *)state, board);
    g_error("ghost %d is stuck:\n%s", index + 1, board->str);
}

static void check_ghosts(Watch *watch, const MazeState *before, const MazeState *state)
{
    for (int i = 0; i < MAZE_GHOSTS; i++) {
        const MazeGhost *ghost = &state->ghosts[i];

        check_step(&state->map, before->ghosts[i].at, ghost->at, "%");
        if (ghost->mode != before->ghosts[i].mode)
            watch->idle_ticks[i] = 0;
        check_not_stuck(watch, state, i);
        for (int j = 0; j < i && state->rule_set == MAZE_PACKMAN; j++) {
            if (maze_has_body(ghost) && maze_has_body(&state->ghosts[j]))
                g_assert_cmpint(distance(ghost->at, state->ghosts[j].at), >=, MAZE_SQUARE_LENGTH);
        }
    }
}

/* Nobody steps more than 3/8 of a square, so to pass through the player a ghost must come this
 * near. */
static void check_meetings(Watch *watch, const MazeState *state, Events events)
{
    for (int i = 0; i < MAZE_GHOSTS && state->phase == MAZE_RUNNING; i++) {
        if (maze_has_body(&state->ghosts[i]))
            g_assert_cmpint(distance(state->ghosts[i].at, state->player.at), >,
                            MAZE_SQUARE_LENGTH / 2);
    }
    watch->deaths += !!(events & MAZE_EVENT_DEATH);
    watch->cloaks += !!(events & MAZE_EVENT_CLOAK);
    watch->tunnel_meetings += events & (MAZE_EVENT_DEATH | MAZE_EVENT_CLOAK) &&
                              maze_crosses_edge(state->player.at.square, state->player.at.heading);
}

/* The pilot, with fits of madness in which any key may be pressed. */
static Input choose_input(const MazeState *state, GRand *random)
{
    if (state->tick / (2 * SECOND) % 3)
        return maze_pilot((const State *)state);
    return g_rand_int_range(random, 0, 12) ? INPUT_STAY
                                           : (Input)g_rand_int_range(random, '0', '9' + 1);
}

static Setup random_setup(const LevelSet *set, guint level, GRand *random)
{
    Setup setup = setup_for(set, level, g_rand_int(random));
    gboolean mixes_minds = g_rand_boolean(random);

    setup.options[MAZE_OPTION_RULES] = g_rand_boolean(random) ? MAZE_PACKMAN : MAZE_PACCY;
    for (int i = 0; mixes_minds && i < MAZE_GHOSTS; i++)
        setup.options[MAZE_OPTION_FIRST_MIND + i] = g_rand_int_range(random, 0, MAZE_HUNTER + 1);
    setup.carried[MAZE_CARRIED_LIVES] = 99;
    setup.carried[MAZE_CARRIED_SCREEN] = g_rand_int_range(random, 1, 12);
    return setup;
}

static void watch_game(const Setup *setup, GRand *random, Watch *watch)
{
    MazeState state;

    maze_start(&state, setup);
    while (state.tick < GAME_TICKS && maze_outcome(&state) == OUTCOME_PLAYING) {
        MazeState before = state;
        Events events = maze_step(&state, choose_input(&state, random));

        if (before.phase != MAZE_RUNNING) {
            memset(watch->idle_ticks, 0, sizeof watch->idle_ticks);
            continue;
        }
        check_step(&state.map, before.player.at, state.player.at, "%-");
        check_ghosts(watch, &before, &state);
        check_meetings(watch, &state, events);
    }
}

/* A death sends everyone home, which would hide a jam. Here the ghosts have the maze to themselves,
 * and now and then they are frightened or caught. */
static void haunt(const LevelSet *set, guint level, GRand *random)
{
    Setup setup = setup_for(set, level, g_rand_int(random));
    Watch watch = {0};
    MazeState state;

    maze_start(&state, &setup);
    for (int tick = 0; tick < GAME_TICKS; tick++) {
        MazeGhost *ghost = &state.ghosts[tick % MAZE_GHOSTS];
        MazeState before = state;

        if (g_rand_int_range(random, 0, 30 * SECOND) == 0)
            maze_frighten_ghosts(&state);
        if (ghost->is_frightened && g_rand_int_range(random, 0, 2 * SECOND) == 0)
            maze_uncloak(&state, ghost);
        maze_move_ghosts(&state);
        check_ghosts(&watch, &before, &state);
    }
}

static void assert_eventful(const Watch *watch)
{
    g_test_message("%d deaths, %d cloaks, %d of them in tunnels", watch->deaths, watch->cloaks,
                   watch->tunnel_meetings);
    g_assert_true(watch->deaths > 20 && watch->cloaks > 20 && watch->tunnel_meetings > 0);
}

static void test_shipped_maps(void)
{
    g_autoptr(LevelSet) set = load_built_in("maze/night-rounds");
    g_autoptr(GRand) random = g_rand_new_with_seed(1985);
    Watch watch = {0};

    for (guint i = 0; i < (g_test_thorough() ? 100 : 6) * level_set_count(set); i++) {
        Setup setup = random_setup(set, i % level_set_count(set), random);

        watch_game(&setup, random, &watch);
        haunt(set, setup.level, random);
    }
    assert_eventful(&watch);
}

/* One wandering corridor, which crosses itself and the edges. So it makes dead ends, open spaces
 * and tunnels, and all of it is joined up. */
static void dig(Cell *cells, GRand *random)
{
    MazeSquare square = maze_square(MAZE_WIDTH / 2, MAZE_HEIGHT / 2);

    for (int i = 0; i < MAZE_SQUARES; i++)
        cells[i] = MAZE_WALL;
    for (int runs = g_rand_int_range(random, 12, 90); runs > 0; runs--) {
        MazeHeading heading = g_rand_int_range(random, 0, MAZE_HEADINGS);

        for (int steps = g_rand_int_range(random, 2, 12); steps > 0; steps--) {
            square = maze_beside(square, heading);
            cells[square] = MAZE_EMPTY;
            for (MazeHeading way = 0; way < MAZE_HEADINGS; way++) {
                if (maze_crosses_edge(square, way))
                    cells[maze_beside(square, way)] = MAZE_EMPTY;
            }
        }
    }
}

static Level *random_level(GRand *random)
{
    Level *level = level_new_blank(&maze_game);
    Cell *cells = level->layers[0]->cells;

    dig(cells, random);
    for (const char *piece = "C5678------"; *piece;) {
        int square = g_rand_int_range(random, 0, MAZE_SQUARES);

        if (cells[square] == MAZE_EMPTY)
            cells[square] = (Cell)*piece++;
    }
    maze_game.level_command->run(level);
    for (int square = 0; square < MAZE_SQUARES; square++) {
        if (cells[square] == MAZE_DOT && g_rand_int_range(random, 0, 25) == 0)
            cells[square] = MAZE_PILL;
    }
    return level;
}

/* Four ghosts can't be expected to get about in a cupboard. */
static gboolean is_valid(const Level *level)
{
    g_autoptr(Problems) faults = problems_new();
    g_autoptr(Scene) scene = maze_game.view->show_level(level);

    maze_game.editing->find_faults(level, faults);
    return problems_count(faults) == 0 && scene->gauges[0].value >= 30;
}

static void test_random_maps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(28);
    Watch watch = {0};

    for (int count = 0; count < (g_test_thorough() ? 2000 : 50);) {
        g_autoptr(Level) level = random_level(random);
        g_autoptr(LevelSet) set = level_set_new(&maze_game);

        if (!is_valid(level))
            continue;
        level_set_append(set, level);

        Setup setup = random_setup(set, 0, random);

        g_test_message("map %d", ++count);
        watch_game(&setup, random, &watch);
        haunt(set, 0, random);
    }
    assert_eventful(&watch);
}

static void test_nobody_slips_past_in_a_tunnel(void)
{
    for (int delay = 0; delay < 5 * SQUARE_TICKS; delay++) {
        MazeState state = maze_staged("|    C%%%%%%%%%%%%%%%%%%%    ", MAZE_PACCY, 10, 1);

        put_player(&state, 2, 1, MAZE_UP);
        put_ghost(&state, 3, 24, 1, MAZE_RIGHT);
        wait_ticks(&state, delay);
        g_assert_true(tap(&state, '4', 3 * SQUARE_TICKS) & MAZE_EVENT_DEATH);
    }
}

static void test_the_packman_maze(void)
{
    g_autoptr(LevelSet) set = load_built_in("maze/night-rounds");
    g_autoptr(Scene) scene = maze_game.view->show_level(level_set_get(set, 0));
    Setup setup = setup_for(set, 0, 1);
    MazeState state;

    maze_start(&state, &setup);
    g_assert_cmpint(scene->gauges[0].value, ==, 180);
    g_assert_cmpint(scene->gauges[1].value, ==, 4);
    g_assert_cmpint(state.map.dots, ==, 184);
    g_assert_cmpint(state.map.zones[maze_square(13, 15)], ==, MAZE_PENS);
    g_assert_cmpint(state.map.zones[maze_square(13, 0)], ==, MAZE_CORRIDORS);
    g_assert_cmpint(state.map.zones[maze_square(0, 15)], ==, MAZE_CORRIDORS);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/shipped-maps", test_shipped_maps);
    g_test_add_func("/random-maps", test_random_maps);
    g_test_add_func("/nobody-slips-past-in-a-tunnel", test_nobody_slips_past_in_a_tunnel);
    g_test_add_func("/the-packman-maze", test_the_packman_maze);
    return g_test_run();
}
