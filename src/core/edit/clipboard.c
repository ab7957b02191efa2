#include "clipboard.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/files/level-file.h"

#define PART_HEADING "kyebox-selection "
#define BARE " bare"

void clip_clear(Clip *clip)
{
    g_clear_pointer(&clip->levels, level_set_unref);
    g_clear_pointer(&clip->squares, g_free);
}

static gboolean parse_levels(Clip *clip, const Text *text, const Game *game, Area board)
{
    g_autoptr(LevelSet) set = text_line_count(text) >= (guint)board.height
                                  ? level_set_parse(text_bytes(text), NULL)
                                  : NULL;

    if (!set || set->game != game)
        return FALSE;

    const Level *first = level_set_get(set, 0);
    guint lines = first->origin.end - first->origin.start;

    if (level_set_count(set) == 1 && !game->layers &&
        lines < (guint)board.height + game->format->field_count)
        clip->squares = grid_copy(first->layers[0]);
    else
        clip->levels = g_steal_pointer(&set);
    return TRUE;
}

static gboolean is_mostly_known(const Grid *grid, const Game *game, int layer)
{
    int unknown = 0;
    int inked = 0;

    for (int i = 0; i < grid->width * grid->height; i++) {
        inked += grid->cells[i] != ' ';
        unknown += grid->cells[i] != ' ' && !game_find_item(game, layer, grid->cells[i]);
    }
    return unknown * 5 <= inked;
}

static const char *parse_squares(Clip *clip, const Text *text, const Game *game, Area board,
                                 int layer)
{
    int height = (int)text_line_count(text);
    int width = 0;

    for (int y = 0; y < height; y++) {
        Line line = text_line(text, y);

        width = MAX(width, (int)g_utf8_strlen(line.start, (gssize)line.length));
    }
    if (width == 0)
        return _("there is no text on the clipboard");
    if (height > board.height)
        return _("the text on the clipboard is larger than the board");

    g_autoptr(Grid) grid = grid_new(MIN(width, board.width), height);

    for (int y = 0; y < height; y++) {
        RowFit fit = grid_read_row(grid, y, text_line(text, y));

        if (fit == ROW_CUT)
            return _("the text on the clipboard is larger than the board");
        if (fit == ROW_BAD_TABS)
            return _("the text on the clipboard has tabs; replace them with spaces");
    }
    if (!is_mostly_known(grid, game, layer))
        return game->layers ? _("the text on the clipboard does not belong on this plane")
                            : _("the text on the clipboard is not part of a level");
    clip->squares = g_steal_pointer(&grid);
    return NULL;
}

void clip_write_part(Area part, gboolean is_bare, GString *out)
{
    g_string_append_printf(out, PART_HEADING "%d %d %d %d%s\n", part.x, part.y, part.width,
                           part.height, is_bare ? BARE : "");
}

static gboolean parse_part(Clip *clip, const char *pasted, const Game *game, Area board)
{
    const char *level = strchr(pasted, '\n');

    if (!game->layers || !level)
        return FALSE;

    char *next = (char *)pasted + strlen(PART_HEADING);
    g_autoptr(GBytes) bytes = g_bytes_new(level + 1, strlen(level + 1));
    g_autoptr(Text) text = text_decode(bytes, NULL);
    int numbers[4];

    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        gint64 number = g_ascii_strtoll(next, &next, 10);

        numbers[i] = (int)CLAMP(number, 0, G_MAXINT16);
    }

    Area part = area_intersection((Area){numbers[0], numbers[1], numbers[2], numbers[3]}, board);

    if (area_is_empty(part) || !text || !parse_levels(clip, text, game, board))
        return FALSE;
    clip->part = part;
    clip->is_bare = g_str_has_prefix(next, BARE);
    return TRUE;
}

gboolean clip_parse(Clip *clip, const char *pasted, const Game *game, Area board, int layer,
                    GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(pasted, strlen(pasted));
    g_autoptr(Text) text = text_decode(bytes, NULL);
    const char *complaint = _("the text on the clipboard is not part of a level");

    if (g_str_has_prefix(pasted, PART_HEADING)) {
        if (parse_part(clip, pasted, game, board))
            return TRUE;
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, complaint);
        return FALSE;
    }

    /* Squares first, since a tall selection can pass for a level with its rows cut short. */
    if (text)
        complaint = parse_squares(clip, text, game, board, layer);
    if (text && complaint && parse_levels(clip, text, game, board))
        complaint = NULL;
    if (complaint)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, complaint);
    return !complaint;
}
