#include "format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/files/single-level-format.h"
#include "repair.h"

/* The title and the hint, in the order of Field. */
#define NOTES 2

static const SingleLevelShape shape = {MAZE_WIDTH, MAZE_HEIGHT, MAZE_CHARACTERS,
                                       .free_notes = NOTES};

/* A blank line after the rows is an empty title, unless there are lines enough without it. */
static guint find_title(const SingleLevelLayout *layout)
{
    guint line = layout->notes;

    while (line + NOTES < layout->end && line_is_blank(text_line(layout->text, line)))
        line++;
    return line;
}

/* A map with a row too many loses its bottom wall to the title, and so has faults. */
static void check_title(const SingleLevelLayout *layout, const char *title, Problems *problems)
{
    if (strlen(title) == MAZE_WIDTH && strspn(title, MAZE_CHARACTERS " ") == MAZE_WIDTH)
        problems_warn(problems, find_title(layout) + 1,
                      _("this line looks like a row, but the board has all its %d; it is taken as "
                        "the title"),
                      MAZE_HEIGHT);
}

static guint recognise(const Text *text)
{
    return single_level_recognise(&shape, text);
}

static gboolean read_set(LevelSet *set, Problems *problems)
{
    SingleLevelLayout layout = single_level_parse(&shape, set->text);
    g_autoptr(Level) level = single_level_read_board(&shape, &layout, problems);
    g_autoptr(Problems) faults = problems_new();
    MazeMap map;

    if (!level)
        return FALSE;
    maze_repair_map(level, &map, faults);
    single_level_report_marks(&layout, faults, problems);
    for (Field field = 0; field < NOTES; field++) {
        g_autofree char *note = single_level_read_note(&layout, find_title(&layout) + field);

        level_write_field(level, field, note);
    }
    if (problems_count(faults) > 0)
        check_title(&layout, level_name(level), problems);
    single_level_report_rest(&layout, find_title(&layout) + NOTES, problems);
    level_set_append(set, level);
    return TRUE;
}

static void write_over(const Text *text, const Level *level, GString *out)
{
    SingleLevelLayout layout = single_level_parse(&shape, text);
    guint line = find_title(&layout);
    g_autofree char *title = single_level_read_note(&layout, line);
    g_autofree char *hint = single_level_read_note(&layout, line + 1);
    const SingleLevelNote notes[NOTES] = {
        {line < layout.end ? line : SINGLE_LEVEL_NO_LINE, title, level_name(level), TRUE},
        {line + 1 < layout.end ? line + 1 : SINGLE_LEVEL_NO_LINE, hint, level->fields[FIELD_HINT],
         TRUE},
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

const GameFormat maze_format = {
    .field_count = NOTES,
    .holds_one_level = TRUE,
    .recognise = recognise,
    .read = read_set,
    .write = write_set,
    .write_level = write_level,
};
