#include "repair.h"

#include <glib/gi18n.h>
#include <string.h>

/* Neighbouring squares with the same character are reported as one. */
static void report_unknown(const Grid *grid, int y, Problems *problems)
{
    for (int x = 0; x < BOMBZ_WIDTH;) {
        Cell cell = grid_get(grid, x, y);
        int start = x;

        while (x < BOMBZ_WIDTH && grid_get(grid, x, y) == cell)
            x++;
        if (bombz_is_known_character(cell))
            continue;

        g_autofree char *name = cell_name(cell);

        problems_mark(problems, (Area){start, y, x - start, 1},
                      _("“%s” is an unknown character; it plays as an empty square"), name);
    }
}

static BombzSquare supply_start(guint8 *board, Problems *problems)
{
    const guint8 *empty = memchr(board, BOMBZ_EMPTY, BOMBZ_SQUARES);
    BombzSquare start = empty ? (BombzSquare)(empty - board) : 0;

    board[start] = BOMBZ_EMPTY;
    problems_mark(problems, bombz_area(start), _("there is no start; the pusher is put at (%d,%d)"),
                  bombz_point(start).x, bombz_point(start).y);
    return start;
}

BombzSquare bombz_repair_board(const Level *level, guint8 board[BOMBZ_SQUARES], Problems *problems)
{
    const Grid *grid = level->layers[0];
    BombzSquare start = BOMBZ_NOWHERE;

    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        board[square] = bombz_thing_from_character(grid->cells[square]);
        if (grid->cells[square] == BOMBZ_START)
            start = square;
    }
    for (int y = 0; problems && y < BOMBZ_HEIGHT; y++)
        report_unknown(grid, y, problems);
    return start == BOMBZ_NOWHERE ? supply_start(board, problems) : start;
}
