#include "reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "parser.h"
#include "repair.h"

/* Enough to tell the games apart, without reading a huge file twice. */
#define LINES_TO_RECOGNISE 2000

typedef struct {
    LevelSet *set;
    Problems *problems;
    guint level_count;
    gboolean has_count;
    GHashTable *names; /* the line of the first level of each name */
} Reader;

guint kye_recognise(const Text *text)
{
    guint rows = 0;
    gboolean has_kye = FALSE;
    gboolean has_diamond = FALSE;

    /* However many of its rows might pass for another game's. */
    if (kye_is_as_counted(text))
        return text_line_count(text);
    for (guint i = 0; i < text_line_count(text) && (rows == 0 || i < LINES_TO_RECOGNISE); i++) {
        Line line = text_line(text, i);
        KyeLineKind kind = kye_classify_line(line);

        rows += kind == KYE_LINE_ROW;
        has_kye |= kind == KYE_LINE_AMBIGUOUS && memchr(line.start, 'K', line.length);
        has_diamond |= kind == KYE_LINE_AMBIGUOUS && memchr(line.start, '*', line.length);
    }

    /* A board with no border at all has no sure rows. */
    return rows ? rows : has_kye && has_diamond && text_line_count(text) >= KYE_HEIGHT;
}

static void check_count(Reader *reader, guint index)
{
    guint64 count = kye_read_count(text_line(reader->set->text, index));

    if (reader->has_count || level_set_count(reader->set) > 0)
        problems_warn(reader->problems, index + 1,
                      _("a further count of levels, as when files are joined; it is ignored"));
    else if (count != reader->level_count)
        problems_warn(reader->problems, index + 1,
                      _("the count of levels says %llu, but the file has %u; all are read"),
                      (unsigned long long)count, reader->level_count);
    reader->has_count = TRUE;
}

/* Lines that belong to no level. A run of stray text gets one warning. */
static void check_between(Reader *reader, guint from, guint to)
{
    gboolean follows_text = FALSE;

    for (guint i = from; i < to; i++) {
        KyeLineKind kind = kye_classify_line(text_line(reader->set->text, i));

        if (kind == KYE_LINE_COUNT) {
            check_count(reader, i);
        } else if (kind != KYE_LINE_BLANK && !follows_text) {
            problems_warn(reader->problems, i + 1, _("this text is part of no level"));
            follows_text = TRUE;
        }
    }
}

static void read_texts(Reader *reader, Level *level)
{
    const Origin *origin = &level->origin;

    for (guint i = origin->start; i < MIN(origin->board, origin->start + FIELD_COUNT); i++) {
        g_free(level->fields[i - origin->start]);
        level->fields[i - origin->start] = line_to_message(text_line(origin->text, i));
    }
    if (origin->board - origin->start < FIELD_COUNT)
        problems_warn(reader->problems, origin->start + 1,
                      _("level “%s” lacks a line for its name, hint or congratulation"),
                      level_name(level));
    if (origin->board - origin->start > FIELD_COUNT)
        problems_warn(reader->problems, origin->board,
                      _("level “%s” has a blank line before its board; it is left out"),
                      level_name(level));
}

static void check_name(Reader *reader, const Level *level)
{
    const char *key = level_key(level);
    guint first = GPOINTER_TO_UINT(g_hash_table_lookup(reader->names, key));
    guint line = level->origin.start + 1;

    if (first)
        problems_warn(reader->problems, line,
                      _("the level at line %u is also named “%s”; Goto Level finds that one"),
                      first, level_name(level));
    else if (*key)
        g_hash_table_insert(reader->names, g_strdup(key), GUINT_TO_POINTER(line));
}

static void check_height(Reader *reader, const Level *level)
{
    guint rows = level->origin.end - level->origin.board;

    if (rows < KYE_HEIGHT)
        problems_warn(reader->problems, level->origin.end,
                      ngettext("level “%s” has only %u of its 20 rows; the missing rows are empty",
                               "level “%s” has only %u of its 20 rows; the missing rows are empty",
                               rows),
                      level_name(level), rows);
    if (rows > KYE_HEIGHT)
        problems_warn(reader->problems, level->origin.board + KYE_HEIGHT + 1,
                      ngettext("level “%s” has %u row; those after the 20th are left out",
                               "level “%s” has %u rows; those after the 20th are left out", rows),
                      level_name(level), rows);
}

static gboolean is_double_spaced(const Origin *origin)
{
    guint changes = 0;

    for (guint i = origin->board + 1; i < origin->end; i++)
        changes += line_is_blank(text_line(origin->text, i - 1)) !=
                   line_is_blank(text_line(origin->text, i));
    return changes >= KYE_HEIGHT - 1;
}

static gboolean read_rows(Reader *reader, Level *level)
{
    const Origin *origin = &level->origin;

    if (is_double_spaced(origin)) {
        problems_fail(reader->problems, origin->board + 1,
                      _("every other line is blank; remove the blank lines between the rows"));
        return FALSE;
    }
    for (guint y = 0; y < MIN(origin->end - origin->board, KYE_HEIGHT); y++) {
        guint index = origin->board + y;
        RowFit fit = grid_read_row(level->layers[0], (int)y, text_line(origin->text, index));

        if (fit == ROW_BAD_TABS) {
            problems_fail(reader->problems, index + 1,
                          _("this row has tabs, and with stops of 8 it is not 30 squares wide; "
                            "replace them with spaces"));
            return FALSE;
        }
        if (fit == ROW_CUT)
            problems_warn(reader->problems, index + 1,
                          _("level “%s”: this row is more than 30 squares wide; the rest is cut"),
                          level_name(level));
    }
    return TRUE;
}

static void report_repairs(Reader *reader, const Level *level)
{
    g_autoptr(Problems) repairs = problems_new();
    guint8 board[KYE_SQUARES];

    kye_repair_board(level, board, repairs);
    for (guint i = 0; i < problems_count(repairs); i++) {
        const Problem *repair = problems_get(repairs, i);
        guint index = level->origin.board + repair->squares.y;
        gboolean is_on_border = kye_is_on_border(repair->squares.x, repair->squares.y);
        const Problem *last = i > 0 ? problems_get(repairs, i - 1) : NULL;
        gboolean repeats =
            last && last->squares.y == repair->squares.y && g_str_equal(last->text, repair->text);

        /* The walls that missing rows lack are covered by the warning about those rows. */
        if (!repeats && (index < level->origin.end || !is_on_border))
            problems_warn(reader->problems, MIN(index + 1, level->origin.end), _("level “%s”: %s"),
                          level_name(level), repair->text);
    }
}

static gboolean read_level(Reader *reader, const Origin *origin)
{
    g_autoptr(Level) level = level_new(KYE_WIDTH, KYE_HEIGHT, 1);

    check_between(reader, origin->lead, origin->start);
    if (!reader->has_count && level_set_count(reader->set) == 0)
        problems_warn(reader->problems, origin->start + 1,
                      _("the count of levels is missing; all are read"));

    level->origin = *origin;
    level->origin.text = text_ref(reader->set->text);
    if (level_set_count(reader->set) == 0)
        level->origin.lead = origin->start; /* what comes first is the file's, not the level's */
    read_texts(reader, level);
    check_name(reader, level);
    if (!read_rows(reader, level))
        return FALSE;
    report_repairs(reader, level);
    check_height(reader, level);
    level_set_append(reader->set, level);
    return TRUE;
}

gboolean kye_read(LevelSet *set, Problems *problems)
{
    g_autoptr(GArray) origins = kye_find_levels(set->text);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {.set = set, .problems = problems, .level_count = origins->len, .names = names};

    if (origins->len == 0) {
        problems_fail(problems, 1, _("this is not a level file: it has no board"));
        return FALSE;
    }
    if (origins->len > LEVEL_SET_MAX_LEVELS) {
        problems_fail(problems, g_array_index(origins, Origin, LEVEL_SET_MAX_LEVELS).start + 1,
                      _("there are more levels than the limit of 10,000"));
        return FALSE;
    }
    for (guint i = 0; i < origins->len; i++) {
        if (!read_level(&reader, &g_array_index(origins, Origin, i)))
            return FALSE;
    }
    set->head = g_array_index(origins, Origin, 0).start;
    set->foot = g_array_index(origins, Origin, origins->len - 1).end;
    check_between(&reader, set->foot, text_line_count(set->text));
    return TRUE;
}
