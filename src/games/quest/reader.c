#include "reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "room-reader.h"
#include "story.h"

#define LINES_TO_RECOGNISE 2000

static gboolean is_plane_row(const Text *text, guint index)
{
    QuestCursor cursor = {(Text *)text, index, text_line_count(text)};
    g_autofree char *row = index < cursor.end && text_line(text, index).length >= QUEST_WIDTH
                               ? quest_peek_line(&cursor)
                               : NULL;

    return row && strlen(row) == QUEST_WIDTH && !strchr(row, ' ');
}

static gboolean has_a_plane(const Text *text)
{
    QuestCursor cursor = {(Text *)text, 0, MIN(text_line_count(text), LINES_TO_RECOGNISE)};

    for (; cursor.next < cursor.end; cursor.next++) {
        if (!is_plane_row(text, cursor.next + 1) || !is_plane_row(text, cursor.next + 2))
            continue;
        for (QuestPlane plane = 0; plane < QUEST_PLANES; plane++) {
            if (quest_comes_to(&cursor, quest_plane_names[plane]))
                return TRUE;
        }
    }
    return FALSE;
}

/* As in a mail that has a greeting above, and whose long rows have been folded. */
static gboolean has_heading_and_plane_name(const Text *text)
{
    QuestCursor cursor = {(Text *)text, 0, MIN(text_line_count(text), LINES_TO_RECOGNISE)};

    while (cursor.next < cursor.end && !quest_comes_to(&cursor, QUEST_FORMAT_NAME))
        cursor.next++;
    while (cursor.next < cursor.end && !quest_comes_to(&cursor, "room"))
        cursor.next++;
    while (cursor.next < cursor.end && !quest_comes_to(&cursor, quest_plane_names[0]))
        cursor.next++;
    return cursor.next < cursor.end;
}

/* The first line settles it, or else a plane, however much of a room might pass for another game's
 * board. */
guint quest_recognise(const Text *text)
{
    QuestCursor cursor = {(Text *)text, 0, text_line_count(text)};

    return (quest_skip_comments(&cursor) && quest_comes_to(&cursor, QUEST_FORMAT_NAME)) ||
                   has_a_plane(text) || has_heading_and_plane_name(text)
               ? G_MAXUINT
               : 0;
}

/* Goes to the heading, if there is one. Returns whether that passed over any text. */
static gboolean skip_greeting(QuestCursor *cursor, Problems *problems)
{
    quest_skip_comments(cursor);

    QuestCursor ahead = *cursor;

    while (ahead.next < ahead.end && !quest_comes_to(&ahead, QUEST_FORMAT_NAME))
        ahead.next++;
    if (ahead.next == cursor->next || ahead.next == ahead.end)
        return FALSE;
    problems_warn(problems, cursor->next + 1, _("this text is part of no level"));
    cursor->next = ahead.next;
    return TRUE;
}

/* Gives its version, or 0 after an error. */
static guint read_heading(QuestCursor *cursor, Problems *problems)
{
    g_autofree char *line = quest_peek_line(cursor);
    gboolean is_heading = quest_comes_to(cursor, QUEST_FORMAT_NAME);
    guint64 version = 0;

    cursor->next++;
    if (!is_heading || !g_ascii_string_to_unsigned(g_strchug(line + strlen(QUEST_FORMAT_NAME)), 10,
                                                   1, G_MAXUINT, &version, NULL))
        problems_fail(problems, cursor->next, _("this line should read “%s %d”"), QUEST_FORMAT_NAME,
                      QUEST_FORMAT_VERSION);
    else if (version > QUEST_FORMAT_VERSION)
        problems_fail(problems, cursor->next,
                      _("this quest is in version %u of the format, and needs a newer Kyebox"),
                      (guint)version);
    return version <= QUEST_FORMAT_VERSION ? (guint)version : 0;
}

guint quest_read_version(Text *text, guint index)
{
    return read_heading(&(QuestCursor){text, index, index + 1}, NULL);
}

static gboolean read_rooms(QuestCursor *cursor, guint version, LevelSet *set, Problems *problems)
{
    for (QuestCursor ahead = *cursor; quest_skip_comments(&ahead); ahead = *cursor) {
        if (!quest_comes_to(&ahead, "room")) {
            problems_fail(problems, ahead.next + 1, _("a “room” line should come first"));
            return FALSE;
        }
        if (level_set_count(set) == QUEST_MOST_ROOMS) {
            problems_fail(problems, ahead.next + 1, _("there are more rooms than the limit of %d"),
                          QUEST_MOST_ROOMS);
            return FALSE;
        }

        g_autoptr(Level) room = quest_read_room(cursor, version, problems);

        if (!room)
            return FALSE;
        level_set_append(set, room);
    }
    if (level_set_count(set) == 0)
        problems_fail(problems, cursor->next, _("the quest has no rooms"));
    return level_set_count(set) > 0;
}

static gboolean has_good_rooms(QuestCursor cursor, guint version, const Game *game)
{
    g_autoptr(LevelSet) trial = level_set_new(game);

    return read_rooms(&cursor, version, trial, NULL);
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
static void leave_out_signature(QuestCursor *cursor, guint version, const Game *game)
{
    QuestCursor shorter = *cursor;

    while (shorter.end > shorter.next && !is_plane_row(shorter.text, shorter.end - 1))
        shorter.end--;
    if (!has_good_rooms(*cursor, version, game) && has_good_rooms(shorter, version, game))
        cursor->end = shorter.end;
}

gboolean quest_read(LevelSet *set, Problems *problems)
{
    QuestCursor cursor = {set->text, 0, text_line_count(set->text)};
    gboolean has_greeting = skip_greeting(&cursor, problems);
    guint version = read_heading(&cursor, problems);

    if (!version)
        return FALSE;
    set->head = cursor.next;
    if (has_greeting || has_signature_line(set->text))
        leave_out_signature(&cursor, version, set->game);
    if (!read_rooms(&cursor, version, set, problems))
        return FALSE;
    set->foot = cursor.next;
    cursor.end = text_line_count(set->text);
    if (quest_skip_comments(&cursor))
        problems_warn(problems, cursor.next + 1, _("this text is part of no level"));

    const Level *overflowing = quest_story_of(set)->overflowing;

    if (overflowing)
        problems_fail(problems, overflowing->origin.start + 1,
                      _("with this room, the flags and items, or the props, have more names than "
                        "the limit of %d"),
                      QUEST_MOST_NAMES);
    return !overflowing;
}
