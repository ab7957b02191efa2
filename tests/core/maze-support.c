#include "maze-support.h"

char *maze_board_text(const char *rows)
{
    g_auto(GStrv) given = g_strsplit(rows, "/", -1);
    g_autofree char *wall = g_strnfill(MAZE_WIDTH, MAZE_WALL);
    GString *text = g_string_new(NULL);

    for (guint y = 0; y < MAZE_HEIGHT; y++) {
        const char *row = y > 0 && y <= g_strv_length(given) ? given[y - 1] : "";
        g_autofree char *line =
            *row == '|' ? g_strconcat(row + 1, wall, NULL) : g_strconcat("%", row, wall, NULL);

        g_string_append_printf(text, "%.*s\n", MAZE_WIDTH, line);
    }
    return g_string_free(text, FALSE);
}

LevelSet *maze_set(const char *rows)
{
    g_autofree char *text = maze_board_text(rows);

    return parse_text(text, NULL);
}

MazeState maze_ready(const char *rows, MazeRuleSet rules, int screen, guint32 seed)
{
    g_autoptr(LevelSet) set = maze_set(rows);
    Setup setup = setup_for(set, 0, seed);
    MazeState state;

    setup.options[MAZE_OPTION_RULES] = rules;
    if (screen > 1) {
        setup.carried[MAZE_CARRIED_LIVES] = 3;
        setup.carried[MAZE_CARRIED_SCREEN] = screen;
    }
    maze_start(&state, &setup);
    return state;
}

MazeState maze_staged(const char *rows, MazeRuleSet rules, int screen, guint32 seed)
{
    MazeState state = maze_ready(rows, rules, screen, seed);

    state.phase = MAZE_RUNNING;
    state.map.dots = state.prize_due = MAZE_SQUARES;
    return state;
}

void put_player(MazeState *state, int x, int y, MazeHeading heading)
{
    state->player.at = (MazeWalker){maze_square(x, y), 0, heading};
}

MazeGhost *put_ghost(MazeState *state, int index, int x, int y, MazeHeading heading)
{
    MazeGhost *ghost = &state->ghosts[index];

    ghost->at = (MazeWalker){maze_square(x, y), 0, heading};
    ghost->mode = MAZE_AT_LARGE;
    if (ghost->home == MAZE_NOWHERE)
        ghost->home = ghost->at.square;
    return ghost;
}

Events tap(MazeState *state, Input input, int ticks)
{
    Events events = 0;

    for (int i = 0; i < ticks; i++)
        events |= maze_step(state, i == 0 ? input : INPUT_STAY);
    return events;
}

Events wait_ticks(MazeState *state, int ticks)
{
    return tap(state, INPUT_STAY, ticks);
}

int wait_for(MazeState *state, Events event)
{
    int ticks = 1;

    while (!(maze_step(state, INPUT_STAY) & event))
        g_assert_true(ticks++ < 60 * SECOND);
    return ticks;
}
