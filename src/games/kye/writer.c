#include "writer.h"

#include "parser.h"
#include "things.h"

/* The 1992 game reads nothing else. */
#define NEW_FILE_LINE_END "\r\n"

typedef struct {
    const LevelSet *set;
    GString *out;
    const char *line_end;
    gboolean owes_line_end; /* the last line written had none, being the last of its file */
} Writer;

static void start_line(Writer *writer)
{
    if (writer->owes_line_end)
        g_string_append(writer->out, writer->line_end);
    writer->owes_line_end = FALSE;
}

static void write_line(Writer *writer, const char *line)
{
    start_line(writer);
    g_string_append(g_string_append(writer->out, line), writer->line_end);
}

/* A line from another file takes this file's line end. */
static void keep_line(Writer *writer, const Text *text, guint index)
{
    Line line = text_line(text, index);
    gboolean is_native = text == writer->set->text;

    start_line(writer);
    g_string_append_len(writer->out, line.start,
                        (gssize)(line.length + (is_native ? line.end_length : 0)));
    if (!is_native)
        g_string_append(writer->out, writer->line_end);
    writer->owes_line_end = is_native && line.end_length == 0;
}

static gboolean is_count(const Text *text, guint index)
{
    return kye_classify_line(text_line(text, index)) == KYE_LINE_COUNT;
}

/* Blank lines and comments stay. Counts do not: the file gets one, and it is right. */
static void keep_between(Writer *writer, const Text *text, guint from, guint to)
{
    for (guint i = from; i < to; i++) {
        if (!is_count(text, i))
            keep_line(writer, text, i);
    }
}

static void write_head(Writer *writer)
{
    const LevelSet *set = writer->set;
    g_autofree char *count = g_strdup_printf("%u", level_set_count(set));
    guint old = 0;

    while (old < set->head && !is_count(set->text, old))
        old++;
    keep_between(writer, set->text, 0, old);
    if (old < set->head && kye_read_count(text_line(set->text, old)) == level_set_count(set))
        keep_line(writer, set->text, old);
    else
        write_line(writer, count);
    keep_between(writer, set->text, old, set->head);
}

static gboolean text_is_unchanged(const Level *level, Field field)
{
    const Origin *origin = &level->origin;
    guint index = origin->start + field;
    g_autofree char *was =
        index < origin->board ? line_to_message(text_line(origin->text, index)) : g_strdup("");

    return g_str_equal(was, level->fields[field]);
}

static gboolean row_is_unchanged(const Level *level, int y)
{
    g_autoptr(Grid) was = grid_new(KYE_WIDTH, 1);
    g_autoptr(Grid) is = grid_cut(level->layers[0], (Area){0, y, KYE_WIDTH, 1});
    guint index = level->origin.board + y;

    if (index < level->origin.end)
        grid_read_row(was, 0, text_line(level->origin.text, index));
    return grid_equal(was, is);
}

static gboolean is_unchanged(const Level *level)
{
    gboolean unchanged = level->origin.text != NULL;

    for (int field = 0; unchanged && field < FIELD_COUNT; field++)
        unchanged = text_is_unchanged(level, field);
    for (int y = 0; unchanged && y < KYE_HEIGHT; y++)
        unchanged = row_is_unchanged(level, y);
    return unchanged;
}

static void write_whole_level(Writer *writer, const Level *level)
{
    const Origin *origin = &level->origin;
    g_autoptr(GString) row = g_string_new(NULL);

    for (int field = 0; field < FIELD_COUNT; field++) {
        if (origin->start + field < origin->board && text_is_unchanged(level, field))
            keep_line(writer, origin->text, origin->start + field);
        else
            write_line(writer, level->fields[field]);
    }
    for (int y = 0; y < KYE_HEIGHT; y++) {
        if (origin->board + y < origin->end && row_is_unchanged(level, y)) {
            keep_line(writer, origin->text, origin->board + y);
        } else {
            grid_write_row(level->layers[0], y, g_string_truncate(row, 0));
            write_line(writer, row->str);
        }
    }
}

/* Too few or too many lines are a fault that a level keeps only while the same thing follows it. */
static gboolean keeps_its_shape(const LevelSet *set, guint index)
{
    const Level *level = level_set_get(set, index);
    const Origin *next =
        index + 1 < level_set_count(set) ? &level_set_get(set, index + 1)->origin : NULL;

    if (next && (next->text != level->origin.text || next->lead != level->origin.end))
        return FALSE;
    return is_unchanged(level);
}

void kye_write(const LevelSet *set, GString *out)
{
    const char *line_end = set->text ? text_line_end(set->text) : NULL;
    Writer writer = {set, out, line_end ? line_end : NEW_FILE_LINE_END, FALSE};

    write_head(&writer);
    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);

        keep_between(&writer, level->origin.text, level->origin.lead, level->origin.start);
        if (!keeps_its_shape(set, i)) {
            write_whole_level(&writer, level);
            continue;
        }
        for (guint line = level->origin.start; line < level->origin.end; line++)
            keep_line(&writer, level->origin.text, line);
    }
    if (set->text)
        keep_between(&writer, set->text, set->foot, text_line_count(set->text));
}

void kye_write_level(const Level *level, GString *out)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        g_string_append_c(g_string_append(out, level->fields[field]), '\n');
    grid_write(level->layers[0], out);
}
