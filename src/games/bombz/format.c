#include "format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/files/single-level-format.h"
#include "core/model/game-limits.h"
#include "repair.h"

enum {
    USUAL_SECONDS = 120,
    MOST_SECONDS = 99 * 60 + 59,
    LONGEST_QUOTATION = 20,
};

/* Nothing asks for it, but the other editions expect the line, and eight characters on it. */
#define NEW_PASSWORD "PASSWORD"

typedef enum {
    NOTE_TIME_LIMIT,
    NOTE_PASSWORD,
    NOTE_TITLE,
    NOTE_HINT,
    NOTES,
} Note;

/* What follows the board. A note that is missing has SINGLE_LEVEL_NO_LINE, and an empty text. */
typedef struct {
    guint lines[NOTES];
    char *texts[NOTES];
    guint end;
} Notes;

static void notes_clear(Notes *notes)
{
    for (Note note = 0; note < NOTES; note++)
        g_free(notes->texts[note]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Notes, notes_clear)

static const PropertySchema time_limit_schema = {
    "time-limit",
    N_("Time Limit"),
    {{N_("Seconds"), PROPERTY_NUMBER, 1, MOST_SECONDS}},
};

int bombz_time_limit(const Level *level)
{
    return level->properties->len ? property_number(level_property(level, 0), 0) : USUAL_SECONDS;
}

/* Even a time that can't be used, such as "-5" or "2:30". */
static gboolean looks_like_time(Line line)
{
    g_autofree char *text = g_strchug(line_to_message(line));

    return strpbrk(text, "0123456789") && strspn(text, "0123456789+-:.,") == strlen(text) &&
           g_ascii_isdigit(text[strlen(text) - 1]) && strlen(text) < BOMBZ_WIDTH / 2;
}

static gboolean looks_like_password(Line line)
{
    g_autofree char *text = line_to_message(line);

    for (const char *at = text; *at; at++) {
        if (!g_ascii_isgraph(*at) || g_ascii_islower(*at))
            return FALSE;
    }
    return strlen(text) == strlen(NEW_PASSWORD);
}

static const SingleLevelShape shape = {BOMBZ_WIDTH, BOMBZ_HEIGHT, BOMBZ_CHARACTERS,
                                       looks_like_time};

/* With lines enough, each is what its place says. With too few, their contents decide. */
static gboolean is_note(const SingleLevelLayout *layout, const Notes *notes, Note note, guint index)
{
    if (!layout->text || index >= text_line_count(layout->text))
        return FALSE;

    Line line = text_line(layout->text, index);
    gboolean is_among_enough = index + NOTE_TITLE - note < layout->end;

    if (index >= layout->end)
        return note != NOTE_TIME_LIMIT && note != NOTE_HINT && line_is_blank(line);
    if (note == NOTE_TIME_LIMIT)
        return looks_like_time(line) || (is_among_enough && !looks_like_password(line));
    if (note == NOTE_PASSWORD)
        return looks_like_password(line) ||
               (is_among_enough && notes->lines[NOTE_TIME_LIMIT] != SINGLE_LEVEL_NO_LINE);
    return TRUE;
}

static Notes find_notes(const SingleLevelLayout *layout)
{
    Notes notes = {.end = layout->notes};

    while (notes.end < layout->end && line_is_blank(text_line(layout->text, notes.end)))
        notes.end++;
    for (Note note = 0; note < NOTES; note++) {
        notes.lines[note] =
            is_note(layout, &notes, note, notes.end) ? notes.end++ : SINGLE_LEVEL_NO_LINE;
        notes.texts[note] = single_level_read_note(layout, notes.lines[note]);
    }
    g_strchug(notes.texts[NOTE_TIME_LIMIT]);
    return notes;
}

static int read_seconds(const Notes *notes, Problems *problems)
{
    const char *text = notes->texts[NOTE_TIME_LIMIT];
    g_autofree char *shown = text_shorten(text, LONGEST_QUOTATION);
    guint line = notes->lines[NOTE_TIME_LIMIT] + 1;
    guint64 seconds =
        strspn(text, "0123456789") == strlen(text) ? g_ascii_strtoull(text, NULL, 10) : 0;

    if (seconds > MOST_SECONDS)
        problems_warn(problems, line, _("the time limit of %s seconds is too long; it plays as %d"),
                      shown, MOST_SECONDS);
    else if (seconds == 0 && *text)
        problems_warn(problems, line,
                      _("the time limit “%s” is not a whole number of seconds above 0; "
                        "it plays as %d"),
                      shown, USUAL_SECONDS);
    return seconds ? (int)MIN(seconds, MOST_SECONDS) : USUAL_SECONDS;
}

static void report_missing(const SingleLevelLayout *layout, const Notes *notes, Problems *problems)
{
    guint last = text_line_count(layout->text);

    if (notes->lines[NOTE_TIME_LIMIT] == SINGLE_LEVEL_NO_LINE)
        problems_warn(problems, MIN(layout->notes + 1, last),
                      ngettext("the time limit is missing; it plays as %d second",
                               "the time limit is missing; it plays as %d seconds", USUAL_SECONDS),
                      USUAL_SECONDS);
    if (notes->lines[NOTE_TITLE] == SINGLE_LEVEL_NO_LINE)
        problems_warn(problems, MIN(notes->end + 1, last), _("the title is missing"));
    else if (notes->lines[NOTE_PASSWORD] == SINGLE_LEVEL_NO_LINE)
        problems_warn(problems, notes->lines[NOTE_TITLE] + 1,
                      _("the password is missing; this line is taken as the title"));
}

/* The old levels' titles are all in capitals. */
static char *tidy_title(const char *title)
{
    GString *tidy = g_string_new(NULL);
    gboolean has_had_initial = FALSE;

    for (const char *at = title; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        g_string_append_unichar(tidy, has_had_initial ? g_unichar_tolower(character) : character);
        has_had_initial =
            g_unichar_isalnum(character) ||
            (has_had_initial && g_unichar_isgraph(character) && !g_unichar_isspace(character));
    }
    return g_string_free(tidy, FALSE);
}

static void read_notes(const SingleLevelLayout *layout, Level *level, Problems *problems)
{
    g_auto(Notes) notes = find_notes(layout);
    g_autofree char *title = tidy_title(notes.texts[NOTE_TITLE]);
    Property *time_limit = property_new(&time_limit_schema);

    property_set_number(time_limit, 0, read_seconds(&notes, problems));
    g_ptr_array_add(level->properties, time_limit);
    level_write_field(level, FIELD_NAME, title);
    level_write_field(level, FIELD_HINT, notes.texts[NOTE_HINT]);
    report_missing(layout, &notes, problems);
    single_level_report_rest(layout, notes.end, problems);
}

static guint recognise(const Text *text)
{
    return single_level_recognise(&shape, text);
}

static gboolean read_set(LevelSet *set, Problems *problems)
{
    SingleLevelLayout layout = single_level_parse(&shape, set->text);
    g_autoptr(Level) level = single_level_read_board(&shape, &layout, problems);
    g_autoptr(Problems) repairs = problems_new();
    guint8 board[BOMBZ_SQUARES];

    if (!level)
        return FALSE;
    bombz_repair_board(level, board, repairs);
    single_level_report_marks(&layout, repairs, problems);
    read_notes(&layout, level, problems);
    level_set_append(set, level);
    return TRUE;
}

static void write_over(const Text *text, const Level *level, GString *out)
{
    SingleLevelLayout layout = single_level_parse(&shape, text);
    g_auto(Notes) old = find_notes(&layout);
    g_autofree char *old_seconds = g_strdup_printf("%d", read_seconds(&old, NULL));
    g_autofree char *seconds = g_strdup_printf("%d", bombz_time_limit(level));
    g_autofree char *old_title = tidy_title(old.texts[NOTE_TITLE]);
    const SingleLevelNote notes[NOTES] = {
        {old.lines[NOTE_TIME_LIMIT], old_seconds, seconds},
        {old.lines[NOTE_PASSWORD], NEW_PASSWORD, NEW_PASSWORD},
        {old.lines[NOTE_TITLE], old_title, level_name(level)},
        {old.lines[NOTE_HINT], old.texts[NOTE_HINT], level->fields[FIELD_HINT], TRUE},
    };

    single_level_write(&layout, level->layers[0], notes, NOTES, out);
}

static void write_set(const LevelSet *set, GString *out)
{
    write_over(level_set_get(set, 0)->origin.text, level_set_get(set, 0), out);
}

static void write_level(const Level *level, GString *out)
{
    write_over(NULL, level, out);
}

const GameFormat bombz_format = {
    .field_count = FIELD_HINT + 1,
    .holds_one_level = TRUE,
    .recognise = recognise,
    .read = read_set,
    .write = write_set,
    .write_level = write_level,
};

const GameLimits bombz_limits = {.tidy_name = tidy_title};
