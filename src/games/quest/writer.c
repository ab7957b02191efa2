#include "writer.h"

#include <string.h>

#include "bitmap.h"
#include "reader.h"
#include "room-reader.h"
#include "statement.h"

typedef struct {
    GString *out;
    const Text *file; /* the one that is being replaced, if any */
    const char *line_end;
    gboolean is_mid_line; /* after the file's last line, if that had no end */

    /* The room in hand as it was read; NULL for a new one. */
    const Level *old;
    QuestLayout layout;
} Writer;

static GString *begin_line(Writer *writer)
{
    if (writer->is_mid_line)
        g_string_append(writer->out, writer->line_end);
    writer->is_mid_line = FALSE;
    return writer->out;
}

static void end_line(Writer *writer)
{
    g_string_append(writer->out, writer->line_end);
}

static void copy_lines(Writer *writer, const Text *text, guint from, guint to)
{
    for (guint i = from; i < to; i++) {
        Line line = text_line(text, i);
        gsize end_length = text == writer->file ? line.end_length : 0;

        g_string_append_len(begin_line(writer), line.start, (gssize)(line.length + end_length));
        writer->is_mid_line = end_length == 0;
    }
}

/* Copies a part's comments, and the part too if it is the same. Returns whether it did that. */
static gboolean keep(Writer *writer, QuestSpan span, gboolean is_same)
{
    if (!writer->old || !span.end)
        return FALSE;
    copy_lines(writer, writer->old->origin.text, span.lead, is_same ? span.end : span.start);
    return is_same;
}

static void write_field(Writer *writer, const Level *room, Field field, const char *word)
{
    const char *text = room->fields[field];
    gboolean is_same = writer->old && g_str_equal(text, writer->old->fields[field]);

    if (keep(writer, writer->layout.fields[field], is_same) || (field == FIELD_HINT && !*text))
        return;
    g_string_append_printf(begin_line(writer), "%s ", word);
    quest_write_quoted(text, writer->out);
    end_line(writer);
}

static void write_property(Writer *writer, const Property *property)
{
    quest_write_statement(property, begin_line(writer));
    end_line(writer);
    if (!quest_is_drawn(property))
        return;

    const char *row = property->values[quest_picture_field(property->schema)];

    for (const char *end; (end = strchr(row, QUEST_ROW_END)); row = end + 1) {
        g_string_append_printf(writer->out, "  %c %.*s", QUEST_PICTURE_MARK, (int)(end - row), row);
        end_line(writer);
    }
}

/* A span is zeroed once it is used. */
static gboolean keep_property(Writer *writer, const Property *property)
{
    for (guint i = 0; writer->old && i < writer->old->properties->len; i++) {
        QuestSpan *span = &g_array_index(writer->layout.properties, QuestSpan, i);

        if (property_equal(property, level_property(writer->old, i)) && keep(writer, *span, TRUE)) {
            *span = (QuestSpan){0};
            return TRUE;
        }
    }
    return FALSE;
}

static void write_properties(Writer *writer, const Level *room)
{
    for (guint i = 0; i < room->properties->len; i++) {
        if (!keep_property(writer, level_property(room, i)))
            write_property(writer, level_property(room, i));
    }
    for (guint i = 0; writer->old && i < writer->old->properties->len; i++)
        keep(writer, g_array_index(writer->layout.properties, QuestSpan, i), FALSE);
}

static void write_plane(Writer *writer, const Level *room, QuestPlane plane)
{
    gboolean is_same = writer->old && grid_equal(room->layers[plane], writer->old->layers[plane]);

    if (keep(writer, writer->layout.planes[plane], is_same))
        return;
    g_string_append(begin_line(writer), quest_plane_names[plane]);
    end_line(writer);
    for (int y = 0; y < QUEST_HEIGHT; y++) {
        grid_write_row(room->layers[plane], y, writer->out);
        end_line(writer);
    }
}

static void write_room(Writer *writer, const Level *room)
{
    Origin origin = room->origin;
    QuestLayout layout = {0};
    g_autoptr(Level) old = origin.text ? quest_read_again(origin, &layout) : NULL;

    writer->old = old;
    writer->layout = layout;
    if (old && level_equal(old, room)) {
        copy_lines(writer, origin.text, origin.lead, origin.end);
    } else {
        if (!old)
            g_string_append(begin_line(writer), writer->line_end);
        write_field(writer, room, FIELD_NAME, "room");
        write_field(writer, room, FIELD_HINT, "hint");
        write_properties(writer, room);
        for (QuestPlane plane = 0; plane < QUEST_PLANES; plane++)
            write_plane(writer, room, plane);
    }
    if (origin.text != writer->file)
        begin_line(writer);
    g_clear_pointer(&layout.properties, g_array_unref);
}

static void write_heading(Writer *writer, guint version)
{
    g_string_append_printf(writer->out, "%s %u", QUEST_FORMAT_NAME, version);
    end_line(writer);
}

void quest_write(const LevelSet *set, GString *out)
{
    const char *line_end = set->text ? text_line_end(set->text) : NULL;
    Writer writer = {out, set->text, line_end ? line_end : "\n"};
    guint version = 1;

    for (guint i = 0; i < level_set_count(set); i++)
        version = MAX(version, quest_room_version(level_set_get(set, i)));

    /* The heading is the last line of the head. */
    gboolean has_head = set->text && set->head > 0;
    gboolean is_heading_good = has_head && quest_read_version(set->text, set->head - 1) >= version;

    if (has_head)
        copy_lines(&writer, set->text, 0, is_heading_good ? set->head : set->head - 1);
    if (!is_heading_good)
        write_heading(&writer, version);
    for (guint i = 0; i < level_set_count(set); i++)
        write_room(&writer, level_set_get(set, i));
    if (set->text)
        copy_lines(&writer, set->text, set->foot, text_line_count(set->text));
}

void quest_write_room(const Level *room, GString *out)
{
    Writer writer = {out, NULL, "\n"};

    write_heading(&writer, quest_room_version(room));
    write_room(&writer, room);
}
