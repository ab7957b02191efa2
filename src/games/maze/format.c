#include "format.h"

#include "core/files/sheet.h"
#include "survey.h"

/* The title and the hint, in the order of Field. */
#define NOTES 2

static const SheetShape shape = {MAZE_WIDTH, MAZE_HEIGHT, MAZE_CHARACTERS};

/* A blank line after the rows is an empty title, unless there are lines enough without it. */
static guint find_title(const Sheet *sheet)
{
    guint line = sheet->notes;

    while (line + NOTES < sheet->end && line_is_blank(text_line(sheet->text, line)))
        line++;
    return line;
}

static guint recognise(const Text *text)
{
    return sheet_recognise(&shape, text);
}

static gboolean read_set(LevelSet *set, Problems *problems)
{
    Sheet sheet = sheet_find(&shape, set->text);
    g_autoptr(Level) level = sheet_read_board(&shape, &sheet, problems);
    g_autoptr(Problems) faults = problems_new();
    MazeMap map;

    if (!level)
        return FALSE;
    maze_survey(level, &map, faults);
    sheet_report_marks(&sheet, faults, problems);
    for (Field field = 0; field < NOTES; field++) {
        g_autofree char *note = sheet_read_note(&sheet, find_title(&sheet) + field);

        level_write_field(level, field, note);
    }
    sheet_report_rest(&sheet, find_title(&sheet) + NOTES, problems);
    level_set_append(set, level);
    return TRUE;
}

static void write_over(const Text *text, const Level *level, GString *out)
{
    Sheet sheet = sheet_find(&shape, text);
    guint line = find_title(&sheet);
    g_autofree char *title = sheet_read_note(&sheet, line);
    g_autofree char *hint = sheet_read_note(&sheet, line + 1);
    const SheetNote notes[NOTES] = {
        {line < sheet.end ? line : SHEET_NO_LINE, title, level_name(level), TRUE},
        {line + 1 < sheet.end ? line + 1 : SHEET_NO_LINE, hint, level->fields[FIELD_HINT], TRUE},
    };

    sheet_write(&sheet, level->layers[0], notes, NOTES, out);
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
