#include "level-reader.h"

#include <glib/gi18n.h>

#include "foreign.h"
#include "wrapping.h"

#define MOST_WRAPPINGS 8
#define MOST_BYTES_UNWRAPPED ((gsize)8 * 1024 * 1024) /* since each layer is read in full */

void reading_clear(Reading *reading)
{
    g_clear_pointer(&reading->set, level_set_unref);
    g_clear_pointer(&reading->problems, problems_free);
}

static const Game *recognise(const Text *text)
{
    const Game *best = NULL;
    guint most = 0;

    for (const Game *const *game = all_games; *game; game++) {
        guint lines = (*game)->format->recognise(text);

        if (lines > most) {
            most = lines;
            best = *game;
        }
    }
    return best;
}

/* Joining DOS files end to end can leave a Ctrl-Z in the middle. */
static void check_tail(const Text *text, Problems *problems)
{
    gsize size = g_bytes_get_size(text_tail(text));
    g_autoptr(GBytes) rest = size ? g_bytes_new_from_bytes(text_tail(text), 1, size - 1) : NULL;
    g_autoptr(Text) hidden = rest ? text_decode(rest, NULL) : NULL;

    if (hidden && recognise(hidden))
        problems_warn(problems, text_line_count(text),
                      _("a Ctrl-Z ends the file here, and the levels after it are not read"));
}

static gboolean check_line_lengths(const Text *text, Problems *problems)
{
    for (guint i = 0; i < text_line_count(text); i++) {
        if (text_line(text, i).length > LEVEL_FILE_LONGEST_LINE) {
            problems_fail(problems, i + 1, _("this line is longer than the limit of 256 KiB"));
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean starts_as_levels(GBytes *bytes)
{
    g_autoptr(GBytes) head =
        g_bytes_new_from_bytes(bytes, 0, MIN(g_bytes_get_size(bytes), LEVEL_FILE_LONGEST_LINE));
    g_autoptr(Text) text = text_decode(head, NULL);

    return !text || recognise(text);
}

/* The cause is given only if there is no telling what the file is instead. */
static Reading refuse(GBytes *bytes, const char *cause)
{
    Reading reading = {.problems = problems_new(), .is_foreign = TRUE};
    g_autofree char *type = foreign_describe(bytes);

    if (type) /* Translators: %s is a type of file, such as “XML document”. */
        problems_fail(reading.problems, 1, _("this is not a level file: its type seems to be “%s”"),
                      type);
    else
        problems_fail(reading.problems, 1, "%s", cause);
    return reading;
}

static Reading read_text(Text *text)
{
    const Game *game = recognise(text);

    if (!game)
        return refuse(text_bytes(text), text_line_count(text)
                                            ? _("this is not a level file: it has no board")
                                            : _("the file is empty"));

    Reading reading = {level_set_new(game), problems_new()};

    reading.set->text = text_ref(text);
    if (!game->format->read(reading.set, reading.problems))
        g_clear_pointer(&reading.set, level_set_unref);
    if (problems_count(reading.problems) > 0 &&
        (foreign_is_document(text) || (reading.set && level_set_is_mostly_repairs(reading.set)))) {
        reading_clear(&reading);
        return refuse(text_bytes(text),
                      _("this is not a level file: most of its rows are not those of a board"));
    }
    if (reading.set)
        check_tail(text, reading.problems);
    return reading;
}

static gboolean has_levels(Text *text)
{
    g_auto(Reading) reading = read_text(text);

    return !reading.is_foreign;
}

/* Of two errors, the one that the reader got further to is about the levels, not their wrapping. */
static gboolean is_better(const Reading *reading, const Reading *than)
{
    if (than->is_foreign || reading->is_foreign)
        return !reading->is_foreign;
    if (!than->set)
        return reading->set || problems_first_error(reading->problems)->line >
                                   problems_first_error(than->problems)->line;
    return reading->set && problems_count(reading->problems) < problems_count(than->problems);
}

static gboolean improve(Reading *best, Text *text)
{
    g_auto(Reading) reading = read_text(text);
    Reading old = *best;

    if (!is_better(&reading, best))
        return FALSE;
    *best = reading;
    reading = old;
    return TRUE;
}

static void warn_first(Reading *reading, guint line, Wrapping wrapping)
{
    g_autoptr(Problems) rest = reading->problems;

    reading->problems = problems_new();
    problems_warn(reading->problems, line, "%s", wrapping_describe(wrapping));
    problems_add_all(reading->problems, rest);
}

/* Takes off one layer after another, and keeps whichever reading needs the fewest repairs. */
static void try_unwrapped(Reading *best, Text *wrapped)
{
    g_autoptr(Text) text = text_ref(wrapped);
    Unwrapped outermost = {0};
    gboolean is_improved = FALSE;
    gsize layers =
        MIN(MOST_WRAPPINGS, MOST_BYTES_UNWRAPPED / MAX(1, g_bytes_get_size(text_bytes(text))));

    for (gsize i = 0; i < layers && problems_count(best->problems) > 0; i++) {
        g_auto(Unwrapped) layer = {0};

        if (!wrapping_remove(text, &layer))
            break;

        gboolean has_levels_outside = has_levels(layer.outside);

        if (has_levels_outside &&
            (layer.wrapping == WRAPPING_FENCE || layer.wrapping == WRAPPING_TAGS))
            break; /* the marks are in their names or hints */
        if (layer.wrapping == WRAPPING_INDENTATION) {
            if (best->set && !level_set_has_cut_rows(best->set))
                break; /* a board's own rows may start with spaces */
            is_improved |= improve(best, layer.whole);
        }
        if (i == 0)
            outermost = (Unwrapped){layer.wrapping, layer.line};
        text_unref(text);
        text = text_ref(has_levels_outside ? layer.whole : layer.inside);
        is_improved |= improve(best, text);
    }
    if (is_improved)
        warn_first(best, outermost.line, outermost.wrapping);
}

Reading level_read(GBytes *bytes)
{
    g_autoptr(GBytes) fork = wrapping_remove_macbinary(bytes);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Text) decoded = text_decode(fork ? fork : bytes, problems);

    if (!decoded)
        return (Reading){NULL, g_steal_pointer(&problems), foreign_is_binary(bytes)};
    if (foreign_is_noise(decoded))
        return refuse(bytes, _("this is not a level file: it has no board"));
    if (!check_line_lengths(decoded, problems))
        return (Reading){NULL, g_steal_pointer(&problems), !starts_as_levels(bytes)};

    g_autoptr(Text) text = fork ? text_new_unwrapped(decoded, bytes, NULL) : text_ref(decoded);
    Reading reading = read_text(text);

    try_unwrapped(&reading, text);
    if (fork && reading.set)
        warn_first(&reading, 1, WRAPPING_MACBINARY);
    return reading;
}
