#include "single-level-format.h"

#include <glib/gi18n.h>

static guint find_non_blank(const Text *text, guint from, guint to)
{
    while (from < to && line_is_blank(text_line(text, from)))
        from++;
    return from;
}

static void report_stray_text(const Text *text, guint from, guint to, Problems *problems)
{
    guint line = find_non_blank(text, from, to);

    if (line < to)
        problems_warn(problems, line + 1, _("this text is part of no level"));
}

static gboolean is_double_spaced(const SingleLevelShape *shape, const SingleLevelLayout *layout)
{
    for (guint i = find_non_blank(layout->text, layout->board, layout->notes) + 1;
         i < layout->notes; i += 2) {
        if (!line_is_blank(text_line(layout->text, i)))
            return FALSE;
    }
    return layout->notes - layout->board > (guint)shape->height;
}

static gboolean read_rows(const SingleLevelLayout *layout, Grid *grid, Problems *problems)
{
    for (int y = 0; y < grid->height && layout->board + y < layout->notes; y++) {
        guint index = layout->board + y;
        RowFit fit = grid_read_row(grid, y, text_line(layout->text, index));

        if (fit == ROW_BAD_TABS) {
            problems_fail(problems, index + 1,
                          ngettext("this row has tabs, and with stops of 8 it is not %d square "
                                   "wide; replace them with spaces",
                                   "this row has tabs, and with stops of 8 it is not %d squares "
                                   "wide; replace them with spaces",
                                   grid->width),
                          grid->width);
            return FALSE;
        }
        if (fit == ROW_CUT)
            problems_warn(problems, index + 1,
                          ngettext("this row is more than %d square wide; the rest is cut",
                                   "this row is more than %d squares wide; the rest is cut",
                                   grid->width),
                          grid->width);
    }
    return TRUE;
}

static void check_height(const SingleLevelShape *shape, const SingleLevelLayout *layout,
                         Problems *problems)
{
    int rows = (int)(layout->notes - layout->board);

    if (rows < shape->height)
        problems_warn(problems, layout->notes,
                      ngettext("the board has only %d of its %d rows; the missing rows are empty",
                               "the board has only %d of its %d rows; the missing rows are empty",
                               rows),
                      rows, shape->height);
    if (rows > shape->height)
        problems_warn(problems, layout->board + shape->height + 1,
                      ngettext("the board has %d row; all but the first %d are left out",
                               "the board has %d rows; all but the first %d are left out", rows),
                      rows, shape->height);
}

Level *single_level_read_board(const SingleLevelShape *shape, const SingleLevelLayout *layout,
                               Problems *problems)
{
    g_autoptr(Level) level = level_new(shape->width, shape->height, 1);

    report_stray_text(layout->text, 0, layout->board, problems);
    if (is_double_spaced(shape, layout)) {
        problems_fail(problems, layout->board + 1,
                      _("every other line is blank; remove the blank lines between the rows"));
        return NULL;
    }
    if (!read_rows(layout, level->layers[0], problems))
        return NULL;
    check_height(shape, layout, problems);
    level->origin = (Origin){
        .text = text_ref((Text *)layout->text),
        .start = layout->board,
        .board = layout->board,
        .end = layout->end,
    };
    return g_steal_pointer(&level);
}

void single_level_report_marks(const SingleLevelLayout *layout, const Problems *marks,
                               Problems *problems)
{
    for (guint i = 0; i < problems_count(marks); i++) {
        const Problem *mark = problems_get(marks, i);
        const Problem *last = i > 0 ? problems_get(marks, i - 1) : NULL;

        if (!last || last->squares.y != mark->squares.y || !g_str_equal(last->text, mark->text))
            problems_warn(problems, MIN(layout->board + mark->squares.y + 1, layout->notes), "%s",
                          mark->text);
    }
}

void single_level_report_rest(const SingleLevelLayout *layout, guint from, Problems *problems)
{
    guint count = text_line_count(layout->text);
    guint beyond = find_non_blank(layout->text, layout->end, count);

    report_stray_text(layout->text, from, layout->end, problems);
    if (beyond < count)
        problems_warn(problems, beyond + 1,
                      _("a file holds one level, so nothing from here on is read"));
}

char *single_level_read_note(const SingleLevelLayout *layout, guint line)
{
    return line < layout->end ? line_to_message(text_line(layout->text, line)) : g_strdup("");
}

typedef struct {
    const SingleLevelLayout *layout;
    GString *out;
    const char *line_end;
    gboolean owes_line_end; /* the last line written had none, being the last of its file */
} Writer;

static void append(Writer *writer, const char *text, gssize length)
{
    if (writer->owes_line_end)
        g_string_append(writer->out, writer->line_end);
    writer->owes_line_end = FALSE;
    g_string_append_len(writer->out, text, length);
}

static void write_line(Writer *writer, const char *line)
{
    append(writer, line, -1);
    append(writer, writer->line_end, -1);
}

static void keep_lines(Writer *writer, guint from, guint to)
{
    for (guint i = from; i < to; i++) {
        Line line = text_line(writer->layout->text, i);

        append(writer, line.start, (gssize)(line.length + line.end_length));
        writer->owes_line_end = line.end_length == 0;
    }
}

static gboolean row_is_unchanged(const SingleLevelLayout *layout, const Grid *board, int y)
{
    g_autoptr(Grid) was = grid_new(board->width, 1);
    g_autoptr(Grid) is = grid_cut(board, (Area){0, y, board->width, 1});

    if (layout->board + y < layout->notes)
        grid_read_row(was, 0, text_line(layout->text, layout->board + y));
    return grid_equal(was, is);
}

static void write_rows(Writer *writer, const Grid *board)
{
    const SingleLevelLayout *layout = writer->layout;
    g_autoptr(GString) row = g_string_new(NULL);

    for (int y = 0; y < board->height; y++) {
        if (layout->board + y < layout->notes && row_is_unchanged(layout, board, y)) {
            keep_lines(writer, layout->board + y, layout->board + y + 1);
        } else {
            grid_write_row(board, y, g_string_truncate(row, 0));
            write_line(writer, row->str);
        }
    }
}

/* Returns the first of the lines that follow the notes. */
static guint write_notes(Writer *writer, const SingleLevelNote *notes, int count)
{
    guint rest = writer->layout->notes;

    for (int i = 0; i < count; i++) {
        if (notes[i].line != SINGLE_LEVEL_NO_LINE)
            rest = notes[i].line + 1;
    }
    while (rest >= writer->layout->end && count > 0 && notes[count - 1].is_optional &&
           !*notes[count - 1].is)
        count--;
    for (int i = 0; i < count; i++) {
        if (notes[i].line != SINGLE_LEVEL_NO_LINE && g_str_equal(notes[i].was, notes[i].is))
            keep_lines(writer, notes[i].line, notes[i].line + 1);
        else
            write_line(writer, notes[i].is);
    }
    return rest;
}

void single_level_write(const SingleLevelLayout *layout, const Grid *board,
                        const SingleLevelNote *notes, int note_count, GString *out)
{
    const char *line_end = layout->text ? text_line_end(layout->text) : NULL;
    Writer writer = {layout, out, line_end ? line_end : "\n", FALSE};
    gboolean is_unchanged = layout->text != NULL;
    guint rest = 0;

    for (int y = 0; is_unchanged && y < board->height; y++)
        is_unchanged = row_is_unchanged(layout, board, y);
    for (int i = 0; is_unchanged && i < note_count; i++)
        is_unchanged = g_str_equal(notes[i].was, notes[i].is);
    if (!is_unchanged) {
        keep_lines(&writer, 0, layout->board);
        write_rows(&writer, board);
        rest = write_notes(&writer, notes, note_count);
    }
    if (layout->text)
        keep_lines(&writer, rest, text_line_count(layout->text));
}
