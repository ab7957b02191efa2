#include "set-limits.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/model/game-limits.h"
#include "files.h"
#include "level-file.h"

/* The most that keywords and line ends add to a text. */
#define TEXT_OVERHEAD 32

/* Roughly what a file would need in UTF-8, erring on the large side. */
typedef struct {
    gsize bytes, lines, longest_line;
} Extent;

static void add_kept_lines(Extent *extent, const Text *text, guint from, guint to)
{
    if (!text || from >= to)
        return;

    Line last = text_line(text, to - 1);

    extent->lines += to - from;
    extent->bytes += last.start + last.length - text_line(text, from).start;
    extent->bytes += to - from; /* if LF becomes CR LF */
}

static gsize length_if_escaped(const char *text)
{
    gsize length = strlen(text);

    for (const char *at = text; (at = strpbrk(at, "\"\\")); at++)
        length++;
    return length;
}

static void add_line(Extent *extent, char *const *texts, int count)
{
    gsize length = TEXT_OVERHEAD;

    for (int i = 0; i < count && texts[i]; i++)
        length += length_if_escaped(texts[i]) + strlen(" \"\"");
    extent->lines++;
    extent->bytes += length;
    extent->longest_line = MAX(extent->longest_line, length);
}

static void add_level(Extent *extent, const Level *level)
{
    Extent kept = {0};
    Extent board = {0};

    add_kept_lines(&kept, level->origin.text, level->origin.lead, level->origin.end);
    for (int i = 0; i < LEVEL_MAX_LAYERS && level->layers[i]; i++) {
        board.lines += level->layers[i]->height;
        board.bytes += (gsize)(level->layers[i]->width + 2) * level->layers[i]->height;
    }
    extent->lines += MAX(kept.lines, board.lines);
    extent->bytes += MAX(kept.bytes, board.bytes);
    for (int i = 0; i < FIELD_COUNT; i++)
        add_line(extent, &level->fields[i], 1);
    for (guint i = 0; i < level->properties->len; i++)
        add_line(extent, level_property(level, i)->values, PROPERTY_MAX_FIELDS);
}

static gboolean is_near_a_limit(const LevelSet *set)
{
    Extent extent = {0};
    gsize bytes_per_character = 1;

    if (set->text) {
        add_kept_lines(&extent, set->text, 0, set->head);
        add_kept_lines(&extent, set->text, set->foot, text_line_count(set->text));
        bytes_per_character = text_unit_size(set->text);
    }
    for (guint i = 0; i < level_set_count(set); i++)
        add_level(&extent, level_set_get(set, i));

    /* In a folder each level has a file to itself. */
    gboolean is_one_file = !level_set_needs_folder(set);

    return extent.longest_line > LEVEL_FILE_LONGEST_LINE ||
           (is_one_file && (extent.bytes * bytes_per_character > FILE_MAX_SIZE / 4 * 3 ||
                            extent.lines > (gsize)TEXT_MAX_LINES / 4 * 3));
}

static gboolean refuse(const char *cause, GError **error)
{
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("the file would not open again: %s"),
                cause);
    return FALSE;
}

gboolean level_bytes_check_readable(GBytes *bytes, GError **error)
{
    if (g_bytes_get_size(bytes) > FILE_MAX_SIZE)
        return refuse(_("the file is larger than the limit of 16 MiB"), error);

    g_auto(Reading) reading = level_read(bytes);

    return reading.set || refuse(problems_first_error(reading.problems)->text, error);
}

gboolean level_set_check_counts(const LevelSet *set, GError **error)
{
    const GameLimits *limits = game_limits(set->game);

    if (limits->most_levels && level_set_count(set) > limits->most_levels) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("there would be more levels than the limit of %u"), limits->most_levels);
        return FALSE;
    }
    if (level_set_count(set) > LEVEL_SET_MAX_LEVELS) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("there would be more levels than the limit of 10,000"));
        return FALSE;
    }
    return !limits->check || limits->check(set, error);
}

gboolean level_set_check_limits(const LevelSet *set, GError **error)
{
    gboolean is_folder = level_set_needs_folder(set);

    if (!level_set_check_counts(set, error))
        return FALSE;
    if (!is_near_a_limit(set))
        return TRUE;
    for (guint i = 0; i < (is_folder ? level_set_count(set) : 1); i++) {
        g_autoptr(GBytes) bytes = is_folder ? level_to_bytes(set, i) : level_set_to_bytes(set);

        if (!level_bytes_check_readable(bytes, error))
            return FALSE;
    }
    return TRUE;
}
