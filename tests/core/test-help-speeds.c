/* Measures the figures of the help's Speeds by playing each game, in the order of its rows. */
#include "core/help/help-text.h"
#include "core/model/game-options.h"
#include "games/bombz/state.h"
#include "games/kye/state.h"
#include "maze-support.h"
#include "quests.h"

enum {
    PATIENCE = 1000, /* ticks */
    LAP = 10,        /* squares */
};

static Play *start(LevelSet *given, const char *option)
{
    g_autoptr(LevelSet) set = given;
    Setup setup = setup_for(set, 0, 1);

    if (option)
        g_assert_true(setup_choose_option(&setup, option, NULL));
    return play_new(&setup);
}

static Cell cell_at(const Play *play, Point square)
{
    return play_game(play)->view->cell_at(play_state(play), square);
}

static int ticks_until_change(Play *play, Point square, Input input)
{
    Cell before = cell_at(play, square);
    int ticks = 0;

    for (; cell_at(play, square) == before; ticks++) {
        g_assert_cmpint(ticks, <, PATIENCE);
        play_step(play, input);
    }
    return ticks;
}

/* From something's arriving on a square to its arriving on the next one to the right. */
static int step_ticks(LevelSet *set, Point square, Input input)
{
    g_autoptr(Play) play = start(set, NULL);

    ticks_until_change(play, square, input);
    return ticks_until_change(play, (Point){square.x + 1, square.y}, input);
}

static int first_change(const char *rows, Point square)
{
    g_autoptr(Play) play = start(kye_set(rows), NULL);

    return ticks_until_change(play, square, '5');
}

static int shortest_beast_step(void)
{
    g_autoptr(Play) play = start(kye_set("E 5K*/555"), NULL);
    int shortest = PATIENCE;

    for (int i = 0; i < 50; i++) {
        int ticks = ticks_until_change(play, (Point){1, 1}, '5');

        shortest = MIN(shortest, ticks);
    }
    return shortest;
}

static char *blacky_meals(void)
{
    int shortest = PATIENCE, longest = 0;

    for (int gap = 0; gap < 20; gap++) {
        g_autofree char *rows = g_strdup_printf("H%*sl/K*", gap, "");
        g_autoptr(Play) play = start(kye_set(rows), NULL);
        const KyeState *state = (const KyeState *)play_state(play);
        int full = 0;

        for (int tick = 0; tick < 60; tick++) {
            play_step(play, '5');
            full += state->board[kye_square(1, 1)] != KYE_HUNGRY_BLACKY;
        }
        shortest = MIN(shortest, full);
        longest = MAX(longest, full);
    }
    return g_strdup_printf("%d–%d", shortest, longest);
}

static int shooter_turn(void)
{
    g_autoptr(Play) play = start(kye_set("A5K*/5"), NULL);
    const KyeState *state = (const KyeState *)play_state(play);
    int first = state->board[kye_square(1, 1)];

    while (state->board[kye_square(1, 1)] == first && play_length(play) < PATIENCE)
        play_step(play, '5');
    return (int)play_length(play);
}

static int count_sliders(const Play *play)
{
    int count = 0;

    for (int y = 0; y < KYE_HEIGHT; y++) {
        for (int x = 0; x < KYE_WIDTH; x++)
            count += strchr("udlr", (int)cell_at(play, (Point){x, y})) != NULL;
    }
    return count;
}

/* The shortest, since in the first and the last row the border holds up one shot in four. */
static int shot_gap(int row)
{
    g_autofree char *above = g_strnfill(row - 1, '/');
    g_autofree char *rows = g_strconcat(above, "K*5      A", NULL);
    g_autoptr(Play) play = start(kye_set(rows), NULL);
    int shortest = PATIENCE;

    for (int shots = 0, ticks = 0; shots < 5 && play_length(play) < PATIENCE; ticks++) {
        if (count_sliders(play) > shots) {
            shortest = shots++ ? MIN(shortest, ticks) : shortest;
            ticks = 0;
        }
        play_step(play, '5');
    }
    return shortest;
}

static void add(GPtrArray *figures, int ticks)
{
    g_ptr_array_add(figures, g_strdup_printf("%d", ticks));
}

static void add_range(GPtrArray *figures, int first, int last)
{
    g_ptr_array_add(figures, g_strdup_printf("%d–%d", first, last));
}

static void add_second(GPtrArray *figures, LevelSet *given)
{
    g_autoptr(LevelSet) set = given;

    add(figures, set->game->ticks_per_second);
}

static void measure_kye(GPtrArray *figures)
{
    add_second(figures, kye_set("K"));
    add(figures, step_ticks(kye_set("K//*"), (Point){3, 1}, '6'));
    add(figures, step_ticks(kye_set("r/K*"), (Point){3, 1}, '5'));
    add(figures, step_ticks(kye_set(">/K*"), (Point){3, 1}, '5'));
    add(figures, first_change("S b//K*", (Point){2, 1}));
    add(figures, shortest_beast_step());
    add(figures, step_ticks(kye_set("R/K*"), (Point){3, 1}, '5'));
    add(figures, first_change("|/K*", (Point){1, 1}));
    g_ptr_array_add(figures, blacky_meals());
    add(figures, shooter_turn());
    add_range(figures, shot_gap(1), shot_gap(KYE_HEIGHT - 2));
}

/* When so many of a row of bombs have gone off, of which the first starts lit. */
static int blast_tick(const char *difficulty, int count)
{
    g_autoptr(Play) play = start(bombz_set("0OO     S"), difficulty);
    const BombzState *state = (const BombzState *)play_state(play);

    while (state->bombs > 3 - count && play_length(play) < PATIENCE)
        play_step(play, '5');
    return (int)play_length(play);
}

static void measure_bombz(GPtrArray *figures)
{
    static const char usual[] = "difficulty=medium", easy[] = "difficulty=easy";

    add_second(figures, bombz_set("S"));
    add(figures, step_ticks(bombz_set("S        O"), (Point){3, 0}, '6'));
    add(figures, blast_tick(usual, 1));
    add(figures, blast_tick(easy, 1));
    add(figures, blast_tick(usual, 3) - blast_tick(usual, 2));
    add(figures, blast_tick(easy, 3) - blast_tick(easy, 2));
}

static int lap_ticks(MazeState *state, const MazeWalker *walker)
{
    int goal = maze_point(walker->square).x + LAP, ticks = 0;

    for (; maze_point(walker->square).x < goal; ticks++) {
        g_assert_cmpint(ticks, <, PATIENCE);
        wait_ticks(state, 1);
    }
    return ticks;
}

static int player_lap(const char *rows)
{
    MazeState state = maze_staged(rows, MAZE_PACKMAN, 1, 1);

    put_player(&state, 1, 1, MAZE_RIGHT);
    wait_ticks(&state, 1);
    while (maze_point(state.player.at.square).x < 3 && state.tick < PATIENCE)
        wait_ticks(&state, 1);
    return lap_ticks(&state, &state.player.at);
}

static int ghost_lap(int screen, MazeGhostMode mode, gboolean is_scared)
{
    MazeState state = maze_staged("C.                  5", MAZE_PACCY, screen, 1);
    MazeGhost *ghost = put_ghost(&state, 0, 4, 1, MAZE_RIGHT);

    put_player(&state, is_scared ? 1 : 20, 1, MAZE_UP);
    ghost->mode = mode;
    ghost->is_frightened = is_scared;
    state.fright_ticks = is_scared ? PATIENCE : 0;
    return lap_ticks(&state, &ghost->at);
}

static int run_down(MazeState *state, const guint16 *counter)
{
    int ticks = 0;

    for (; *counter > 0; ticks++)
        wait_ticks(state, 1);
    return ticks;
}

static int pill_ticks(int screen)
{
    MazeState state = maze_staged("C o//.", MAZE_PACCY, screen, 1);

    put_player(&state, 1, 1, MAZE_RIGHT);
    wait_for(&state, MAZE_EVENT_PILL);

    int rest = run_down(&state, &state.fright_ticks);

    return rest + (rest > 0); /* the tick of eating it is the first */
}

static int prize_ticks(int screen)
{
    MazeState state = maze_staged("C   //.", MAZE_PACCY, screen, 1);

    put_player(&state, 4, 1, MAZE_UP);
    state.prize_due = 0;
    wait_for(&state, MAZE_EVENT_OFFER);
    return run_down(&state, &state.prize_ticks);
}

static int pen_ticks(int screen)
{
    MazeState state = maze_staged("                        .C/-%-/5%6", MAZE_PACCY, screen, 1);
    int ticks = 0;

    put_player(&state, 26, 1, MAZE_UP);
    while (state.ghosts[0].mode == MAZE_AT_HOME || state.ghosts[1].mode == MAZE_AT_HOME) {
        g_assert_cmpint(state.tick, <, PATIENCE);
        wait_ticks(&state, 1);
        ticks += (state.ghosts[0].mode == MAZE_AT_HOME) != (state.ghosts[1].mode == MAZE_AT_HOME);
    }
    return ticks;
}

static void measure_maze(GPtrArray *figures)
{
    add_second(figures, maze_set("C."));
    add(figures, player_lap("C                  ."));
    add(figures, player_lap("C..................."));
    add_range(figures, ghost_lap(1, MAZE_AT_LARGE, FALSE), ghost_lap(10, MAZE_AT_LARGE, FALSE));
    add(figures, ghost_lap(1, MAZE_AT_LARGE, TRUE));
    add(figures, ghost_lap(1, MAZE_EYES, FALSE));
    add_range(figures, pill_ticks(1), pill_ticks(10));
    add_range(figures, prize_ticks(1), prize_ticks(10));
    add_range(figures, pen_ticks(1), pen_ticks(10));
}

static void measure_quest(GPtrArray *figures)
{
    g_autoptr(Play) play = start(quest_set("room A\nstart 10,30"), NULL);
    const Game *game = play_game(play);
    int goal = game->rules->player_square(play_state(play)).x + LAP;

    while (game->rules->player_square(play_state(play)).x < goal && play_length(play) < PATIENCE)
        play_step(play, '6');
    add(figures, game->ticks_per_second);
    add(figures, (int)play_length(play) / LAP);
}

static void test_speeds(gconstpointer language)
{
    g_autoptr(GFile) folder = g_file_new_for_path(SOURCE_FOLDER "/help");
    g_autoptr(Help) help = help_load(folder, (const char *[]){language, NULL});
    g_autoptr(GPtrArray) figures = g_ptr_array_new_with_free_func(g_free);
    const HelpTopic *topic = help_find(help, "Speeds", NULL);
    guint rows = 0;

    measure_kye(figures);
    measure_bombz(figures);
    measure_maze(figures);
    measure_quest(figures);
    for (guint i = 0; i < topic->blocks->len; i++) {
        const HelpBlock *block = help_topic_block(topic, i);

        if (block->type != HELP_ROW)
            continue;
        g_assert_cmpuint(rows, <, figures->len);

        const char *measured = figures->pdata[rows++];

        if (!g_str_equal(block->cells[1], measured)) {
            g_test_message("%s takes %s, not %s", block->cells[0], measured, block->cells[1]);
            g_test_fail();
        }
    }
    g_assert_cmpuint(rows, ==, figures->len);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_data_func("/help-speeds/english", "C", test_speeds);
    g_test_add_data_func("/help-speeds/german", "de", test_speeds);
    return g_test_run();
}
