#include "room-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "statement.h"
#include "story.h"

#define USUAL_START ((Point){QUEST_WIDTH / 2, QUEST_HEIGHT - 6})

const char *const quest_plane_names[QUEST_PLANES] = {"colour", "depth", "collision"};

typedef struct {
    QuestCursor *cursor;
    Problems *problems;
    guint version; /* that the heading gives; 0 for any */
    Level *room;
    QuestLayout layout;
} Reader;

static gboolean check_cell(Reader *reader, QuestPlane plane, Cell cell, int x)
{
    static const char *const allowed[] = {"0-9 A-F", ". 0-9 A-Z a-n", ". # 2-9 A-P"};

    if (quest_cell_value(plane, cell) != QUEST_INVALID)
        return TRUE;

    g_autofree char *name = cell_name(cell);

    problems_fail(reader->problems, reader->cursor->next, _("“%s” at x = %d is not one of: %s"),
                  name, x, allowed[plane]);
    return FALSE;
}

static gboolean read_plane(Reader *reader, QuestPlane plane)
{
    for (int y = 0; y < QUEST_HEIGHT; y++) {
        g_autofree char *row = quest_peek_line(reader->cursor);
        const char *at = row;

        reader->cursor->next = MIN(reader->cursor->next + 1, reader->cursor->end);
        if (g_utf8_strlen(row, -1) != QUEST_WIDTH) {
            problems_fail(
                reader->problems, reader->cursor->next,
                ngettext("the %s plane needs %d row of %d characters, but row %d has %ld",
                         "the %s plane needs %d rows of %d characters, but row %d has %ld",
                         QUEST_HEIGHT),
                quest_plane_names[plane], QUEST_HEIGHT, QUEST_WIDTH, y, g_utf8_strlen(row, -1));
            return FALSE;
        }
        for (int x = 0; x < QUEST_WIDTH; x++, at = g_utf8_next_char(at)) {
            if (!check_cell(reader, plane, g_utf8_get_char(at), x))
                return FALSE;
            grid_set(reader->room->layers[plane], x, y, g_utf8_get_char(at));
        }
    }
    return TRUE;
}

/* The frames must be of one width, and be where they are in the first row. */
static gboolean has_even_frames(const char *row, gsize width)
{
    for (gsize i = 0; row[i]; i++) {
        if ((row[i] == QUEST_FRAME_GAP) != (i % (width + 1) == width))
            return FALSE;
    }
    return (strlen(row) + 1) % (width + 1) == 0;
}

static gboolean check_picture_row(Reader *reader, const char *row, const char *first, int y)
{
    gsize width = strcspn(first, " ");

    for (const char *at = row; *at; at++) {
        if (*at != QUEST_BLANK_CELL && *at != QUEST_FRAME_GAP &&
            !check_cell(reader, QUEST_PLANE_COLOUR, g_utf8_get_char(at), (int)(at - row)))
            return FALSE;
    }
    if (strlen(row) != strlen(first))
        problems_fail(reader->problems, reader->cursor->next,
                      _("this row of the prop is %zu wide, but its first is %zu"), strlen(row),
                      strlen(first));
    else if (width == 0 || width > QUEST_WIDTH || y >= QUEST_HEIGHT)
        problems_fail(reader->problems, reader->cursor->next,
                      ngettext("a prop must be from 1 by 1 to %d by %d pixel",
                               "a prop must be from 1 by 1 to %d by %d pixels", QUEST_HEIGHT),
                      QUEST_WIDTH, QUEST_HEIGHT);
    else if (!has_even_frames(row, width))
        problems_fail(reader->problems, reader->cursor->next,
                      _("the frames must be of one width, with one space between them"));
    else if (strlen(row) >= QUEST_MOST_FRAMES * (width + 1))
        problems_fail(reader->problems, reader->cursor->next,
                      _("there are more frames than the limit of %d"), QUEST_MOST_FRAMES);
    else
        return TRUE;
    return FALSE;
}

static gboolean read_picture(Reader *reader, Property *property)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autofree char *first = NULL;

    for (int y = 0;; y++) {
        g_autofree char *line = quest_peek_line(reader->cursor);

        if (*line != QUEST_PICTURE_MARK)
            break;

        const char *row = g_strchug(line + 1);

        reader->cursor->next++;
        first = first ? first : g_strdup(row);
        if (!check_picture_row(reader, row, first, y))
            return FALSE;
        g_string_append_c(g_string_append(rows, row), QUEST_ROW_END);
    }
    if (rows->len == 0)
        problems_fail(reader->problems, reader->cursor->next,
                      _("the prop's rows should follow, each beginning with “%c”"),
                      QUEST_PICTURE_MARK);
    property_set(property, quest_picture_field(property->schema), rows->str);
    return rows->len > 0;
}

static gboolean check_is_first(Reader *reader, const QuestSpan *span, const char *word)
{
    if (span->end)
        problems_fail(reader->problems, reader->cursor->next,
                      _("this room already has “%s”, on line %u"), word, span->start + 1);
    return !span->end;
}

/* These read one part of a room, and give the place for its span, or NULL after an error. */

static QuestSpan *read_property(Reader *reader, char **words)
{
    g_autoptr(Property) property =
        quest_read_statement(words, reader->cursor->next, reader->problems);
    GArray *spans = reader->layout.properties;
    guint number = reader->cursor->next;

    if (!property || (quest_is_drawn(property) && !read_picture(reader, property)))
        return NULL;
    if (reader->version && quest_property_version(property) > reader->version) {
        problems_fail(reader->problems, number, _("this needs the file to begin with “%s %u”"),
                      QUEST_FORMAT_NAME, quest_property_version(property));
        return NULL;
    }
    if (quest_kind(property) == QUEST_START) {
        QuestSpan *span = &g_array_index(spans, QuestSpan, 0);

        property_set(level_property(reader->room, 0), QUEST_START_PLACE,
                     property->values[QUEST_START_PLACE]);
        return check_is_first(reader, span, words[0]) ? span : NULL;
    }
    if (spans->len > QUEST_MOST_PROPERTIES) {
        problems_fail(reader->problems, reader->cursor->next,
                      _("the room has more exits, props and actions than the limit of %d"),
                      QUEST_MOST_PROPERTIES);
        return NULL;
    }
    g_ptr_array_add(reader->room->properties, g_steal_pointer(&property));
    g_array_set_size(spans, spans->len + 1);
    return &g_array_index(spans, QuestSpan, spans->len - 1);
}

static QuestSpan *read_field(Reader *reader, char **words, Field field)
{
    QuestSpan *span = &reader->layout.fields[field];

    if (g_strv_length(words) != 2) {
        problems_fail(reader->problems, reader->cursor->next,
                      _("“%s” should be followed by one text, in quotation marks"), words[0]);
        return NULL;
    }
    level_write_field(reader->room, field, words[1]);
    return check_is_first(reader, span, words[0]) ? span : NULL;
}

static QuestSpan *read_part(Reader *reader)
{
    Line line = text_line(reader->cursor->text, reader->cursor->next++);
    g_auto(GStrv) words = quest_split_words(line, reader->cursor->next, reader->problems);

    if (!words)
        return NULL;
    if (g_str_equal(words[0], "room") || g_str_equal(words[0], "hint"))
        return read_field(reader, words, g_str_equal(words[0], "room") ? FIELD_NAME : FIELD_HINT);
    for (QuestPlane plane = 0; plane < QUEST_PLANES; plane++) {
        QuestSpan *span = &reader->layout.planes[plane];

        if (!g_str_equal(words[0], quest_plane_names[plane]))
            continue;
        if (words[1]) {
            problems_fail(reader->problems, reader->cursor->next,
                          _("“%s” should be alone on its line"), words[0]);
            return NULL;
        }
        return check_is_first(reader, span, words[0]) && read_plane(reader, plane) ? span : NULL;
    }
    return read_property(reader, words);
}

static gboolean check_planes(Reader *reader)
{
    for (QuestPlane plane = 0; plane < QUEST_PLANES; plane++) {
        if (!reader->layout.planes[plane].end) {
            problems_fail(reader->problems, reader->layout.fields[FIELD_NAME].start + 1,
                          _("this room has no %s plane"), quest_plane_names[plane]);
            return FALSE;
        }
    }
    return TRUE;
}

static Level *read_room(Reader *reader)
{
    QuestLayout *layout = &reader->layout;
    g_autoptr(Level) room = level_new(QUEST_WIDTH, QUEST_HEIGHT, QUEST_PLANES);
    guint first = reader->cursor->next;
    guint lead = first;

    *layout = (QuestLayout){.properties = g_array_new(FALSE, TRUE, sizeof(QuestSpan))};
    reader->room = room;
    g_array_set_size(layout->properties, 1);
    g_ptr_array_add(room->properties, property_new(&quest_schemas[QUEST_START]));
    property_set_square(level_property(room, 0), QUEST_START_PLACE, USUAL_START);
    while (quest_skip_comments(reader->cursor) &&
           (lead == first || !quest_comes_to(reader->cursor, "room"))) {
        guint start = reader->cursor->next;
        QuestSpan *span = read_part(reader);

        if (!span)
            return NULL;
        *span = (QuestSpan){lead, start, reader->cursor->next};
        lead = reader->cursor->next;
    }
    reader->cursor->next = lead;
    if (!check_planes(reader))
        return NULL;
    room->origin = (Origin){text_ref(reader->cursor->text), first, layout->fields[FIELD_NAME].start,
                            layout->planes[QUEST_PLANE_COLOUR].start + 1, lead};
    return g_steal_pointer(&room);
}

Level *quest_read_room(QuestCursor *cursor, guint version, Problems *problems)
{
    Reader reader = {cursor, problems, version};
    Level *room = read_room(&reader);

    g_array_unref(reader.layout.properties);
    return room;
}

Level *quest_read_again(Origin origin, QuestLayout *layout)
{
    Reader reader = {&(QuestCursor){origin.text, origin.lead, origin.end}};
    Level *room = read_room(&reader);

    *layout = reader.layout;
    return room;
}
