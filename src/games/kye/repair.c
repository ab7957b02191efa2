#include "repair.h"

#include <glib/gi18n.h>
#include <string.h>

/* Where the original puts what a level lacks. */
static const Area spare_diamond = {1, 1, 1, 1};
static const Area spare_kye = {3, 3, 1, 1};

static gboolean is_one_of(Cell cell, const char *characters)
{
    return cell > 0 && cell < 128 && strchr(characters, (int)cell);
}

static void report_unknown(Cell cell, Area squares, Problems *problems)
{
    if (!problems)
        return;

    g_autofree char *name = cell_name(cell);

    if (is_one_of(cell, "()_'"))
        problems_mark(problems, squares,
                      _("“%s” is a Kye 3.0 teleporter; it plays as an empty square"), name);
    else if (is_one_of(cell, "O!Pp"))
        problems_mark(problems, squares, _("“%s” is a piece of SKye; it plays as an empty square"),
                      name);
    else
        problems_mark(problems, squares,
                      _("“%s” is an unknown character; it plays as an empty square"), name);
}

static gboolean is_gap_in_border(const Grid *grid, int x, int y)
{
    return kye_is_on_border(x, y) &&
           !kye_is(kye_thing_from_character(grid_get(grid, x, y), x), KYE_KIND_WALL);
}

/* Neighbouring squares with the same fault are reported as one. */
static void repair_row(const Grid *grid, int y, guint8 *row, Problems *problems)
{
    for (int x = 0; x < KYE_WIDTH;) {
        Cell cell = grid_get(grid, x, y);
        int start = x;

        if (is_gap_in_border(grid, x, y)) {
            while (x < KYE_WIDTH && is_gap_in_border(grid, x, y))
                row[x++] = KYE_PLAIN_WALL;
            problems_mark(problems, (Area){start, y, x - start, 1},
                          _("the border is not wall here; it plays as wall"));
        } else if (!kye_is_known_character(cell)) {
            while (!kye_is_on_border(x, y) && grid_get(grid, x, y) == cell)
                row[x++] = KYE_EMPTY;
            report_unknown(cell, (Area){start, y, x - start, 1}, problems);
        } else {
            row[x] = kye_thing_from_character(cell, x);
            x++;
        }
    }
}

static void keep_last_kye(guint8 *board, Problems *problems)
{
    guint8 *kye = memchr(board, KYE_PLAYER, KYE_SQUARES);
    guint8 *later = NULL;

    for (; kye && (later = memchr(kye + 1, KYE_PLAYER, KYE_SQUARES - (kye + 1 - board)));
         kye = later) {
        int square = (int)(kye - board);

        *kye = KYE_EMPTY;
        problems_mark(
            problems, (Area){square % KYE_WIDTH, square / KYE_WIDTH, 1, 1},
            _("there are several Kyes; the last is the player, and this one is left out"));
    }
}

static gboolean supply(guint8 *board, KyeThing thing, Area where)
{
    if (memchr(board, thing, KYE_SQUARES))
        return FALSE;
    board[where.y * KYE_WIDTH + where.x] = thing;
    return TRUE;
}

static void supply_diamond(guint8 *board, Problems *problems)
{
    if (supply(board, KYE_DIAMOND, spare_diamond))
        problems_mark(problems, spare_diamond, _("there is no diamond; one is put at (1,1)"));
}

void kye_repair_board(const Level *level, guint8 board[KYE_SQUARES], Problems *problems)
{
    for (int y = 0; y < KYE_HEIGHT; y++)
        repair_row(level->layers[0], y, board + (gsize)y * KYE_WIDTH, problems);
    keep_last_kye(board, problems);
    supply_diamond(board, problems);
    if (supply(board, KYE_PLAYER, spare_kye)) {
        problems_mark(problems, spare_kye, _("there is no Kye; he is put at (3,3)"));
        supply_diamond(board, problems); /* the player may have landed on the only one */
    }
}
