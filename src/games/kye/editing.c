#include "editing.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/model/game-editing.h"
#include "repair.h"
#include "rules.h"

static gboolean is_wall_character(Cell cell)
{
    return kye_is(kye_thing_from_character(cell, 0), KYE_KIND_WALL);
}

static Cell admit(Point square, Cell present, Cell drawn)
{
    if (!kye_is_on_border(square.x, square.y) || is_wall_character(drawn))
        return drawn;
    return is_wall_character(present) ? present : '5';
}

static gboolean is_solid(const Grid *grid, int x, int y)
{
    return !area_contains(grid_area(grid), (Point){x, y}) ||
           is_wall_character(grid_get(grid, x, y));
}

/* A wall's digit is the keypad direction in which it is bare, if it is bare round a corner. */
static void round_wall(Grid *grid, int x, int y)
{
    if (!area_contains(grid_area(grid), (Point){x, y}) || !is_solid(grid, x, y))
        return;

    gboolean left = is_solid(grid, x - 1, y);
    gboolean right = is_solid(grid, x + 1, y);
    gboolean above = is_solid(grid, x, y - 1);
    gboolean below = is_solid(grid, x, y + 1);
    gboolean has_corner = !(left && right) && !(above && below);

    grid_set(grid, x, y, has_corner ? input_toward(left - right, above - below) : '5');
}

void kye_round_walls(Level *level, Point square)
{
    round_wall(level->layers[0], square.x, square.y);
    round_wall(level->layers[0], square.x - 1, square.y);
    round_wall(level->layers[0], square.x + 1, square.y);
    round_wall(level->layers[0], square.x, square.y - 1);
    round_wall(level->layers[0], square.x, square.y + 1);
}

static Cell transform(Cell cell, Transform how)
{
    /* In each group, a character becomes the next, and the last becomes the first. */
    static const char *const cycles[][9] = {
        [TRANSFORM_FLIP_LEFT_RIGHT] = {"lr", "<>", "LR", "fg", "ac", "79", "46", "13"},
        [TRANSFORM_FLIP_TOP_BOTTOM] = {"ud", "^v", "UD", "hi", "ac", "71", "82", "93"},
        [TRANSFORM_TURN_CLOCKWISE] = {"urdl", "^>v<", "URDL", "ifhg", "sS", "7931", "8624"},
    };

    for (const char *const *cycle = cycles[how]; *cycle; cycle++) {
        for (const char *at = *cycle; *at; at++) {
            if ((Cell)*at == cell)
                return (guchar)(at[1] ? at[1] : **cycle);
        }
    }
    return cell;
}

/* Diagonals add nothing: they need both squares beside them empty. */
static void flood_within_walls(const guint8 *board, KyeSquare square, gboolean *reached)
{
    if (reached[square] || kye_is(board[square], KYE_KIND_WALL))
        return;
    reached[square] = TRUE;
    for (int heading = 0; heading < KYE_HEADINGS; heading++)
        flood_within_walls(board, square + kye_steps[heading], reached);
}

static void find_faults(const Level *level, Problems *problems)
{
    guint8 board[KYE_SQUARES];
    gboolean reached[KYE_SQUARES] = {0};

    kye_repair_board(level, board, problems);
    flood_within_walls(board, (guint8 *)memchr(board, KYE_PLAYER, KYE_SQUARES) - board, reached);
    for (KyeSquare square = 0; square < KYE_SQUARES; square++) {
        if (board[square] == KYE_DIAMOND && !reached[square])
            problems_mark(problems, (Area){kye_x(square), kye_y(square), 1, 1},
                          _("the diamond at (%d,%d) is sealed in by walls"), kye_x(square),
                          kye_y(square));
    }
}

const GameEditing kye_editing = {
    .template_file = "kye/template.kye",
    .admit = admit,
    .transform = transform,
    .find_faults = find_faults,
};
