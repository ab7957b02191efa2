/*
 * The format has no markers, and real files have wrong counts, missing lines and extra ones. So
 * every way of dividing the lines into levels is given a cost for how odd it is, and the cheapest
 * wins. One level's mistake then stays its own, and cannot shift the levels after it. The search
 * is dynamic programming, from the last line to the first.
 */
#include "parser.h"

#include <string.h>

#include "things.h"

enum {
    MAX_COUNT_DIGITS = 12,
    MAX_ROWS = 2 * KYE_HEIGHT,
    SURE_ROW_WIDTH = 2 * KYE_WIDTH / 3,
};

/* A line in the wrong place costs less than a level of the wrong shape: a hint can be anything. */
enum {
    MISSING_TEXT_COST = 13,
    WRONG_HEIGHT_COST = 10,
    COST_PER_WRONG_ROW = 2,
    CUT_SHORT_COST = 5,
    GAP_BEFORE_BOARD_COST = 3,
    COUNT_AS_NAME_COST = 4,
};

typedef struct {
    guint8 as_text, as_row, between_levels;
} LineCosts;

static const LineCosts line_costs[] = {
    [KYE_LINE_BLANK] = {0, 1, 0},     [KYE_LINE_COUNT] = {0, 1, 0},  [KYE_LINE_ROW] = {10, 0, 20},
    [KYE_LINE_AMBIGUOUS] = {0, 1, 6}, [KYE_LINE_PROSE] = {0, 10, 6},
};

/* The cheapest parse of the lines from here on, and how many lines its first part takes. */
typedef struct {
    guint32 level_cost; /* between levels, where a level may start */
    guint32 board_cost; /* after a level's texts, where its rows start */
    gint8 text_lines;   /* -1 if this line belongs to no level */
    guint8 rows;
    guint8 kind;
} Parse;

#define IMPOSSIBLE (G_MAXUINT32 / 2)

static gboolean is_count(Line line)
{
    if (line.length > KYE_WIDTH * (gsize)4)
        return FALSE;

    g_autofree char *text = g_strchug(line_to_message(line));

    return strlen(text) <= MAX_COUNT_DIGITS && strspn(text, "0123456789") == strlen(text);
}

guint64 kye_read_count(Line line)
{
    g_autofree char *text = line_to_message(line);

    return g_ascii_strtoull(text, NULL, 10);
}

typedef struct {
    int width, non_blank, unknown, digits;
    gboolean starts_with_wall, ends_with_wall, has_right_wall;
} CharacterCounts;

static CharacterCounts count_characters(Line line)
{
    CharacterCounts counts = {0};
    int x = 0;

    for (const char *at = line.start; at < line.start + line.length; at = g_utf8_next_char(at)) {
        gunichar character = (guchar)*at < 0x80 ? (gunichar)*at : g_utf8_get_char(at);

        x += character == '\t' ? 8 - x % 8 : 1;
        if (character <= ' ' || character == 0xa0 || character == 0xfeff)
            continue;
        counts.width = x;
        counts.non_blank++;
        counts.unknown += !kye_is_known_character(character);
        counts.digits += character >= '0' && character <= '9';
        counts.ends_with_wall = character >= '1' && character <= '9';
        if (x == 1)
            counts.starts_with_wall = counts.ends_with_wall;
        if (x == KYE_WIDTH)
            counts.has_right_wall = counts.ends_with_wall;
    }
    return counts;
}

KyeLineKind kye_classify_line(Line line)
{
    CharacterCounts counts = count_characters(line_head(line));
    gboolean is_mostly_known = counts.unknown * 8 <= counts.non_blank;

    if (counts.non_blank == 0)
        return KYE_LINE_BLANK;
    if (counts.digits == counts.non_blank && is_count(line) && counts.width < SURE_ROW_WIDTH)
        return KYE_LINE_COUNT;
    if (counts.starts_with_wall && counts.has_right_wall)
        return KYE_LINE_ROW;
    if (!is_mostly_known)
        return KYE_LINE_PROSE;
    if (counts.width >= SURE_ROW_WIDTH && (counts.starts_with_wall || counts.ends_with_wall))
        return KYE_LINE_ROW;
    return KYE_LINE_AMBIGUOUS;
}

static guint32 height_cost(guint rows, gboolean ends_the_file)
{
    if (rows == KYE_HEIGHT)
        return 0;
    if (rows < KYE_HEIGHT && ends_the_file)
        return CUT_SHORT_COST;
    return WRONG_HEIGHT_COST + COST_PER_WRONG_ROW * ABS((int)rows - KYE_HEIGHT);
}

static void score_board(Parse *here, guint lines_left, guint non_blank_lines_left)
{
    guint32 rows_cost = 0;
    gboolean has_substance = FALSE;

    here->board_cost = IMPOSSIBLE;
    for (guint rows = 1; rows <= MIN(lines_left, MAX_ROWS); rows++) {
        KyeLineKind kind = here[rows - 1].kind;

        rows_cost += line_costs[kind].as_row;
        has_substance |= kind == KYE_LINE_ROW || kind == KYE_LINE_AMBIGUOUS;

        guint32 cost =
            rows_cost + height_cost(rows, rows >= non_blank_lines_left) + here[rows].level_cost;

        if (has_substance && cost < here->board_cost) {
            here->board_cost = cost;
            here->rows = rows;
        }
    }
}

static void consider(Parse *here, guint text_lines, guint32 texts_cost)
{
    if (texts_cost + here[text_lines].board_cost <= here->level_cost) {
        here->level_cost = texts_cost + here[text_lines].board_cost;
        here->text_lines = (gint8)text_lines;
    }
}

static void score_level(Parse *here, guint lines_left)
{
    guint32 texts_cost = 0;

    here->level_cost = line_costs[here->kind].between_levels + here[1].level_cost;
    here->text_lines = -1;
    for (guint texts = 0; texts <= MIN(lines_left, FIELD_COUNT); texts++) {
        consider(here, texts, texts_cost + MISSING_TEXT_COST * (FIELD_COUNT - texts));
        texts_cost += line_costs[here[texts].kind].as_text;
    }
    if (lines_left > FIELD_COUNT && here[FIELD_COUNT].kind == KYE_LINE_BLANK)
        consider(here, FIELD_COUNT + 1, texts_cost + GAP_BEFORE_BOARD_COST);
}

static Parse *score_all(const Text *text)
{
    guint count = text_line_count(text);
    Parse *parses = g_new0(Parse, count + 1);
    guint non_blank_end = 0;

    parses[count].board_cost = IMPOSSIBLE;
    for (guint line = count; line-- > 0;) {
        parses[line].kind = kye_classify_line(text_line(text, line));
        if (parses[line].kind != KYE_LINE_BLANK && non_blank_end == 0)
            non_blank_end = line + 1;
        score_board(&parses[line], count - line, MAX(non_blank_end, line) - line);
        score_level(&parses[line], count - line);
    }
    return parses;
}

static GArray *follow(const Parse *parses, guint from, guint count)
{
    GArray *origins = g_array_new(FALSE, FALSE, sizeof(Origin));
    guint lead = 0;

    for (guint line = from; line < count;) {
        if (parses[line].text_lines < 0) {
            line++;
            continue;
        }

        guint board = line + parses[line].text_lines;
        Origin origin = {NULL, lead, line, board, board + parses[board].rows};

        g_array_append_val(origins, origin);
        lead = line = origin.end;
    }
    return origins;
}

static GArray *parse_by_cost(const Text *text)
{
    g_autofree Parse *parses = score_all(text);
    guint count = text_line_count(text);
    g_autoptr(GArray) cheapest = follow(parses, 0, count);
    guint first = cheapest->len ? g_array_index(cheapest, Origin, 0).start : count;
    gboolean has_count = FALSE;

    for (guint line = 0; line < first; line++)
        has_count |= parses[line].kind == KYE_LINE_COUNT;
    if (has_count || parses[first].kind != KYE_LINE_COUNT)
        return g_steal_pointer(&cheapest);

    /* The file starts with a number. That is more likely its count than its first level's name. */
    g_autoptr(GArray) counted = follow(parses, first + 1, count);

    if (counted->len == kye_read_count(text_line(text, first)) ||
        parses[first + 1].level_cost < parses[first].level_cost + COUNT_AS_NAME_COST)
        return g_steal_pointer(&counted);
    return g_steal_pointer(&cheapest);
}

/* A file that is just as its count says needs no scoring, whatever its lines may look like. */
static GArray *parse_as_counted(const Text *text)
{
    const guint lines_per_level = FIELD_COUNT + KYE_HEIGHT;
    guint count = text_line_count(text);
    g_autoptr(GArray) origins = g_array_new(FALSE, FALSE, sizeof(Origin));

    if (count % lines_per_level != 1 || kye_classify_line(text_line(text, 0)) != KYE_LINE_COUNT ||
        kye_read_count(text_line(text, 0)) != count / lines_per_level)
        return NULL;
    for (guint start = 1; start < count; start += lines_per_level) {
        Origin origin = {NULL, start == 1 ? 0 : start, start, start + FIELD_COUNT,
                         start + lines_per_level};

        for (guint row = origin.board; row < origin.end; row++) {
            if (text_line(text, row).length != KYE_WIDTH)
                return NULL;
        }
        g_array_append_val(origins, origin);
    }
    return g_steal_pointer(&origins);
}

gboolean kye_is_as_counted(const Text *text)
{
    g_autoptr(GArray) origins = parse_as_counted(text);

    return origins && origins->len > 0;
}

GArray *kye_find_levels(const Text *text)
{
    GArray *origins = parse_as_counted(text);

    return origins ? origins : parse_by_cost(text);
}
