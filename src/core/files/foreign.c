#include "foreign.h"

#include <gio/gio.h>
#include <string.h>

#define ASCII 128
#define SNIFFED_SIZE ((gsize)4096)

static char *guess_type(GBytes *bytes)
{
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);

    return size ? g_content_type_guess(NULL, data, MIN(size, SNIFFED_SIZE), NULL)
                : g_strdup("text/plain");
}

char *foreign_describe(GBytes *bytes)
{
    g_autofree char *type = guess_type(bytes);

    if (g_content_type_is_unknown(type) || g_content_type_equals(type, "text/plain"))
        return NULL;
    return g_content_type_get_description(type);
}

gboolean foreign_is_binary(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *type =
        size && memchr(data, '\0', MIN(size, SNIFFED_SIZE)) ? guess_type(bytes) : NULL;

    return type && !g_content_type_is_unknown(type) && !g_content_type_is_a(type, "text/plain");
}

/* NULs don't count, since old transfers padded files with them. */
gboolean foreign_is_noise(const Text *text)
{
    gsize seen = 0, controls = 0;

    for (guint i = 0; i < text_line_count(text) && seen < SNIFFED_SIZE; i++) {
        Line line = text_line(text, i);

        for (gsize at = 0; at < line.length && seen < SNIFFED_SIZE; at++, seen++)
            controls += line.start[at] && line.start[at] != '\t' && g_ascii_iscntrl(line.start[at]);
    }
    return seen == SNIFFED_SIZE && controls * 20 > seen;
}

/* The type is guessed from anywhere near the start, where a hint may mention a tag. So the text has
 * to start with a mark too. It is the text that is asked about, as it may have been a page's part.
 */
static gboolean is_markup(const Text *text)
{
    static const char *const types[] = {"application/xml", "text/html", "application/rtf",
                                        "application/pdf", "application/postscript"};
    guint first = 0;

    while (first < text_line_count(text) && line_is_blank(text_line(text, first)))
        first++;
    if (first == text_line_count(text))
        return FALSE;

    const char *start = text_line(text, first).start;
    Line last = text_line(text, text_line_count(text) - 1);

    start += strspn(start, " \t");
    if (!*start || !strchr("<{%", *start))
        return FALSE;

    g_autofree char *type =
        g_content_type_guess(NULL, (const guchar *)start,
                             MIN((gsize)(last.start + last.length - start), SNIFFED_SIZE), NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        if (g_content_type_is_a(type, types[i]))
            return TRUE;
    }
    return FALSE;
}

gboolean foreign_is_document(const Text *text)
{
    return is_markup(text) || (!text_is_unwrapped(text) && foreign_is_binary(text_bytes(text)));
}

typedef struct {
    gboolean is_piece[ASCII];
    guint sound, unsound;
} RowCounts;

/* A remark may follow a whole row after a space, but a row that simply runs on is not one. */
static gboolean runs_on(Line line, int width)
{
    g_autoptr(Grid) row = line.length > (gsize)width ? grid_new(width + 1, 1) : NULL;
    gboolean is_cut = row && grid_read_row(row, 0, line_head(line)) == ROW_CUT;

    return row && (grid_get(row, width, 0) > ' ' || (is_cut && grid_get(row, width - 1, 0) == ' '));
}

static void count_row(RowCounts *counts, const Level *level, int y)
{
    const Grid *board = level->layers[0];
    Line line = text_line(level->origin.text, level->origin.board + y);
    int inked = 0, unknown = 0;

    for (int x = 0; x < board->width; x++) {
        Cell cell = grid_get(board, x, y);

        inked += cell != ' ';
        unknown += cell != ' ' && (cell >= ASCII || !counts->is_piece[cell]);
    }
    if (unknown * 3 > inked || (unknown > 0 && line.length < (gsize)board->width) ||
        runs_on(line, board->width))
        counts->unsound++;
    else
        counts->sound += inked > 0 || line.length == (gsize)board->width;
}

static int count_rows_in_file(const Level *level)
{
    return MIN((int)(level->origin.end - level->origin.board), level->layers[0]->height);
}

/* If such a level lacks rows, its file was only cut short. */
static gboolean is_one_level_alone(const LevelSet *set)
{
    const Origin *origin = &level_set_get(set, 0)->origin;

    for (guint i = origin->end; i < text_line_count(set->text); i++) {
        if (!line_is_blank(text_line(set->text, i)))
            return FALSE;
    }
    return origin->start <= 1;
}

gboolean level_set_is_mostly_repairs(const LevelSet *set)
{
    gboolean counts_missing_rows = !is_one_level_alone(set);
    RowCounts counts = {0};

    if (set->game->layers)
        return FALSE;
    for (Cell cell = 0; cell < ASCII; cell++)
        counts.is_piece[cell] = game_find_item(set->game, 0, cell) != NULL;
    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);

        for (int y = 0; y < count_rows_in_file(level); y++)
            count_row(&counts, level, y);
        if (counts_missing_rows)
            counts.unsound += level->layers[0]->height - count_rows_in_file(level);
    }
    return counts.unsound > counts.sound;
}

gboolean level_set_has_cut_rows(const LevelSet *set)
{
    for (guint i = 0; !set->game->layers && i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);
        g_autoptr(Grid) row = grid_new(level->layers[0]->width, 1);

        for (int y = 0; y < count_rows_in_file(level); y++) {
            if (grid_read_row(row, 0, text_line(set->text, level->origin.board + y)) == ROW_CUT)
                return TRUE;
        }
    }
    return FALSE;
}
