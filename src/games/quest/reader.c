#include "reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "builtin-sprites.h"
#include "statement.h"
#include "story.h"

#define USUAL_START ((Point){QUEST_WIDTH / 2, QUEST_HEIGHT - 6})
#define LINES_TO_RECOGNISE 2000

const char *const quest_plane_names[QUEST_PLANES] = {"colour", "depth", "collision"};

typedef struct {
    Text *text;
    guint next; /* the index of the line to come, and so the number of the one just read */
    guint end;  /* the index of the first line that is not to be read */
    Problems *problems;
    Level *room; /* the one in hand */
    QuestLayout layout;
    guint version; /* that the heading gives; 0 if that has not been read */
} Reader;

/* Empty beyond the end of the file. */
static char *peek(const Reader *reader)
{
    if (reader->next >= reader->end)
        return g_strdup("");
    return g_strchug(line_to_message(text_line(reader->text, reader->next)));
}

/* Returns whether anything follows them. */
static gboolean skip_comments(Reader *reader)
{
    for (; reader->next < reader->end; reader->next++) {
        g_autofree char *line = peek(reader);

        if (*line && *line != '#')
            return TRUE;
    }
    return FALSE;
}

static gboolean comes_to(const Reader *reader, const char *word)
{
    g_autofree char *line = peek(reader);

    return g_str_has_prefix(line, word) && strcspn(line, " ") == strlen(word);
}

static gboolean check_cell(Reader *reader, QuestPlane plane, Cell cell, int x)
{
    static const char *const allowed[] = {"0-9 A-F", ". 0-9 A-Z a-n", ". # 2-9 A-P"};

    if (quest_cell_value(plane, cell) != QUEST_INVALID)
        return TRUE;

    g_autofree char *name = cell_name(cell);

    problems_fail(reader->problems, reader->next, _("“%s” at x = %d is not one of: %s"), name, x,
                  allowed[plane]);
    return FALSE;
}

static gboolean read_plane(Reader *reader, QuestPlane plane)
{
    for (int y = 0; y < QUEST_HEIGHT; y++) {
        g_autofree char *row = peek(reader);
        const char *at = row;

        reader->next = MIN(reader->next + 1, reader->end);
        if (g_utf8_strlen(row, -1) != QUEST_WIDTH) {
            problems_fail(
                reader->problems, reader->next,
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
        problems_fail(reader->problems, reader->next,
                      _("this row of the prop is %zu wide, but its first is %zu"), strlen(row),
                      strlen(first));
    else if (width == 0 || width > QUEST_WIDTH || y >= QUEST_HEIGHT)
        problems_fail(reader->problems, reader->next,
                      ngettext("a prop must be from 1 by 1 to %d by %d pixel",
                               "a prop must be from 1 by 1 to %d by %d pixels", QUEST_HEIGHT),
                      QUEST_WIDTH, QUEST_HEIGHT);
    else if (!has_even_frames(row, width))
        problems_fail(reader->problems, reader->next,
                      _("the frames must be of one width, with one space between them"));
    else if (strlen(row) >= QUEST_MOST_FRAMES * (width + 1))
        problems_fail(reader->problems, reader->next,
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
        g_autofree char *line = peek(reader);

        if (*line != QUEST_PICTURE_MARK)
            break;

        const char *row = g_strchug(line + 1);

        reader->next++;
        first = first ? first : g_strdup(row);
        if (!check_picture_row(reader, row, first, y))
            return FALSE;
        g_string_append_c(g_string_append(rows, row), QUEST_ROW_END);
    }
    if (rows->len == 0)
        problems_fail(reader->problems, reader->next,
                      _("the prop's rows should follow, each beginning with “%c”"),
                      QUEST_PICTURE_MARK);
    property_set(property, quest_picture_field(property->schema), rows->str);
    return rows->len > 0;
}

static gboolean check_is_first(Reader *reader, const QuestSpan *span, const char *word)
{
    if (span->end)
        problems_fail(reader->problems, reader->next, _("this room already has “%s”, on line %u"),
                      word, span->start + 1);
    return !span->end;
}

/* These read one part of a room, and give the place for its span, or NULL after an error. */

static QuestSpan *read_property(Reader *reader, char **words)
{
    g_autoptr(Property) property = quest_read_statement(words, reader->next, reader->problems);
    GArray *spans = reader->layout.properties;
    guint number = reader->next;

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
        problems_fail(reader->problems, reader->next,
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
        problems_fail(reader->problems, reader->next,
                      _("“%s” should be followed by one text, in quotation marks"), words[0]);
        return NULL;
    }
    level_write_field(reader->room, field, words[1]);
    return check_is_first(reader, span, words[0]) ? span : NULL;
}

static QuestSpan *read_part(Reader *reader)
{
    Line line = text_line(reader->text, reader->next++);
    g_auto(GStrv) words = quest_split_words(line, reader->next, reader->problems);

    if (!words)
        return NULL;
    if (g_str_equal(words[0], "room") || g_str_equal(words[0], "hint"))
        return read_field(reader, words, g_str_equal(words[0], "room") ? FIELD_NAME : FIELD_HINT);
    for (QuestPlane plane = 0; plane < QUEST_PLANES; plane++) {
        QuestSpan *span = &reader->layout.planes[plane];

        if (!g_str_equal(words[0], quest_plane_names[plane]))
            continue;
        if (words[1]) {
            problems_fail(reader->problems, reader->next, _("“%s” should be alone on its line"),
                          words[0]);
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

/* Leaves the reader before any comments that follow the room. */
static Level *read_room(Reader *reader)
{
    QuestLayout *layout = &reader->layout;
    g_autoptr(Level) room = level_new(QUEST_WIDTH, QUEST_HEIGHT, QUEST_PLANES);
    guint first = reader->next;
    guint lead = first;

    *layout = (QuestLayout){.properties = g_array_new(FALSE, TRUE, sizeof(QuestSpan))};
    reader->room = room;
    g_array_set_size(layout->properties, 1);
    g_ptr_array_add(room->properties, property_new(&quest_schemas[QUEST_START]));
    property_set_square(level_property(room, 0), QUEST_START_PLACE, USUAL_START);
    while (skip_comments(reader) && (lead == first || !comes_to(reader, "room"))) {
        guint start = reader->next;
        QuestSpan *span = read_part(reader);

        if (!span)
            return NULL;
        *span = (QuestSpan){lead, start, reader->next};
        lead = reader->next;
    }
    reader->next = lead;
    if (!check_planes(reader))
        return NULL;
    room->origin = (Origin){text_ref(reader->text), first, layout->fields[FIELD_NAME].start,
                            layout->planes[QUEST_PLANE_COLOUR].start + 1, lead};
    return g_steal_pointer(&room);
}

Level *quest_read_again(Origin origin, QuestLayout *layout)
{
    Reader reader = {origin.text, origin.lead, origin.end};
    Level *room = read_room(&reader);

    *layout = reader.layout;
    return room;
}

static gboolean is_plane_row(const Text *text, guint index)
{
    Reader reader = {(Text *)text, index, text_line_count(text)};
    g_autofree char *row =
        index < reader.end && text_line(text, index).length >= QUEST_WIDTH ? peek(&reader) : NULL;

    return row && strlen(row) == QUEST_WIDTH && !strchr(row, ' ');
}

static gboolean has_a_plane(const Text *text)
{
    Reader reader = {(Text *)text, 0, MIN(text_line_count(text), LINES_TO_RECOGNISE)};

    for (; reader.next < reader.end; reader.next++) {
        if (!is_plane_row(text, reader.next + 1) || !is_plane_row(text, reader.next + 2))
            continue;
        for (QuestPlane plane = 0; plane < QUEST_PLANES; plane++) {
            if (comes_to(&reader, quest_plane_names[plane]))
                return TRUE;
        }
    }
    return FALSE;
}

/* As in a mail that has a greeting above, and whose long rows have been folded. */
static gboolean has_heading_and_plane_name(const Text *text)
{
    Reader reader = {(Text *)text, 0, MIN(text_line_count(text), LINES_TO_RECOGNISE)};

    while (reader.next < reader.end && !comes_to(&reader, QUEST_FORMAT_NAME))
        reader.next++;
    while (reader.next < reader.end && !comes_to(&reader, "room"))
        reader.next++;
    while (reader.next < reader.end && !comes_to(&reader, quest_plane_names[0]))
        reader.next++;
    return reader.next < reader.end;
}

/* The first line settles it, or else a plane, however much of a room might pass for another game's
 * board. */
guint quest_recognise(const Text *text)
{
    Reader reader = {(Text *)text, 0, text_line_count(text)};

    return (skip_comments(&reader) && comes_to(&reader, QUEST_FORMAT_NAME)) || has_a_plane(text) ||
                   has_heading_and_plane_name(text)
               ? G_MAXUINT
               : 0;
}

/* Goes to the heading, if there is one. Returns whether that passed over any text. */
static gboolean skip_greeting(Reader *reader)
{
    skip_comments(reader);

    Reader ahead = *reader;

    while (ahead.next < ahead.end && !comes_to(&ahead, QUEST_FORMAT_NAME))
        ahead.next++;
    if (ahead.next == reader->next || ahead.next == ahead.end)
        return FALSE;
    problems_warn(reader->problems, reader->next + 1, _("this text is part of no level"));
    reader->next = ahead.next;
    return TRUE;
}

static gboolean read_heading(Reader *reader)
{
    g_autofree char *line = peek(reader);
    gboolean is_heading = comes_to(reader, QUEST_FORMAT_NAME);
    guint64 version = 0;

    reader->next++;
    if (!is_heading || !g_ascii_string_to_unsigned(g_strchug(line + strlen(QUEST_FORMAT_NAME)), 10,
                                                   1, G_MAXUINT, &version, NULL))
        problems_fail(reader->problems, reader->next, _("this line should read “%s %d”"),
                      QUEST_FORMAT_NAME, QUEST_FORMAT_VERSION);
    else if (version > QUEST_FORMAT_VERSION)
        problems_fail(reader->problems, reader->next,
                      _("this quest is in version %u of the format, and needs a newer Kyebox"),
                      (guint)version);
    reader->version = version <= QUEST_FORMAT_VERSION ? (guint)version : 0;
    return reader->version > 0;
}

guint quest_read_version(Text *text, guint index)
{
    Reader reader = {text, index, index + 1};

    read_heading(&reader);
    return reader.version;
}

static gboolean read_rooms(Reader *reader, LevelSet *set)
{
    for (Reader ahead = *reader; skip_comments(&ahead); ahead = *reader) {
        if (!comes_to(&ahead, "room")) {
            problems_fail(reader->problems, ahead.next + 1, _("a “room” line should come first"));
            return FALSE;
        }
        if (level_set_count(set) == QUEST_MOST_ROOMS) {
            problems_fail(reader->problems, ahead.next + 1,
                          _("there are more rooms than the limit of %d"), QUEST_MOST_ROOMS);
            return FALSE;
        }

        g_autoptr(Level) room = read_room(reader);

        g_array_unref(reader->layout.properties);
        if (!room)
            return FALSE;
        level_set_append(set, room);
    }
    if (level_set_count(set) == 0)
        problems_fail(reader->problems, reader->next, _("the quest has no rooms"));
    return level_set_count(set) > 0;
}

static gboolean has_good_rooms(Reader reader, const Game *game)
{
    g_autoptr(LevelSet) trial = level_set_new(game);

    reader.problems = NULL;
    return read_rooms(&reader, trial);
}

static gboolean has_signature_line(const Text *text)
{
    for (guint i = text_line_count(text); i-- > 0 && !is_plane_row(text, i);) {
        g_autofree char *line = line_to_message(line_head(text_line(text, i)));

        if (g_str_equal(line, "--"))
            return TRUE;
    }
    return FALSE;
}

/* A message may end with a signature, after the last plane. */
static void leave_out_signature(Reader *reader, const Game *game)
{
    Reader shorter = *reader;

    while (shorter.end > shorter.next && !is_plane_row(shorter.text, shorter.end - 1))
        shorter.end--;
    if (!has_good_rooms(*reader, game) && has_good_rooms(shorter, game))
        reader->end = shorter.end;
}

gboolean quest_read(LevelSet *set, Problems *problems)
{
    Reader reader = {set->text, 0, text_line_count(set->text), problems};
    gboolean has_greeting = skip_greeting(&reader);

    if (!read_heading(&reader))
        return FALSE;
    set->head = reader.next;
    if (has_greeting || has_signature_line(set->text))
        leave_out_signature(&reader, set->game);
    if (!read_rooms(&reader, set))
        return FALSE;
    set->foot = reader.next;
    reader.end = text_line_count(set->text);
    if (skip_comments(&reader))
        problems_warn(problems, reader.next + 1, _("this text is part of no level"));

    const Level *overflowing = quest_story_of(set)->overflowing;

    if (overflowing)
        problems_fail(problems, overflowing->origin.start + 1,
                      _("with this room, the flags and items, or the props, have more names than "
                        "the limit of %d"),
                      QUEST_MOST_NAMES);
    return !overflowing;
}
