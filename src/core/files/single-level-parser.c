/*
 * Finds the board in a single-level file. A row may be blank and a title may look like a row, so
 * each run of lines is given a cost for how odd a board it would make, and the cheapest wins.
 */
#include <string.h>

#include "single-level-format.h"

enum {
    LINES_TO_SEARCH = 400,
    SURE_ROWS = 3, /* so many whole rows are no accident */
    TAB_STOP = 8,
};

enum {
    WRONG_HEIGHT_COST = 8, /* and one more for each row */
    NO_FIRST_NOTE_COST = 3,
    FIRST_NOTE_AS_ROW_COST = 7,
    TITLE_AS_ROW_COST = 5,
    ROW_AS_FREE_NOTE_COST = 1,
};

typedef enum {
    LINE_BLANK,
    LINE_EMPTY_ROW, /* just as many spaces as a row has squares */
    LINE_ROW,
    LINE_SCRAP, /* made of pieces, but of the wrong width: a trimmed row, or a title like "BOX" */
    LINE_PROSE,
} LineKind;

static const struct {
    int before_board, in_board, before_notes;
} line_costs[] = {
    [LINE_BLANK] = {0, 0, 1},   [LINE_EMPTY_ROW] = {2, 0, 1}, [LINE_ROW] = {10, 0, 12},
    [LINE_SCRAP] = {10, 0, 10}, [LINE_PROSE] = {2, 5, 3},
};

typedef struct {
    const SingleLevelShape *shape;
    guint count;
    guint inked_end; /* the line after the last that is not blank */
    guint8 kinds[LINES_TO_SEARCH];
    guint8 is_first_note[LINES_TO_SEARCH];
} Parser;

static LineKind classify(const SingleLevelShape *shape, Line line)
{
    int width = 0, inked_width = 0, inked = 0, unknown = 0;

    for (const char *at = line.start; at < line.start + line.length; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        width += character == '\t' ? TAB_STOP - width % TAB_STOP : 1;
        if (g_unichar_isspace(character) || !g_unichar_isprint(character))
            continue;
        inked_width = width;
        inked++;
        unknown += character > 127 || !strchr(shape->pieces, (int)character);
    }
    if (inked == 0)
        return width == shape->width ? LINE_EMPTY_ROW : LINE_BLANK;
    if ((width == shape->width || inked_width == shape->width) && unknown * 2 <= inked)
        return LINE_ROW;
    return unknown * 4 <= inked ? LINE_SCRAP : LINE_PROSE;
}

static void classify_lines(Parser *parser, const SingleLevelShape *shape, const Text *text)
{
    parser->shape = shape;
    parser->inked_end = 0;
    parser->count = MIN(text_line_count(text), LINES_TO_SEARCH);
    for (guint i = 0; i < parser->count; i++) {
        Line line = line_head(text_line(text, i));

        parser->kinds[i] = classify(shape, line);
        parser->is_first_note[i] = shape->is_first_note && shape->is_first_note(line);
        if (!line_is_blank(line))
            parser->inked_end = i + 1;
    }
}

static gboolean is_blank(const Parser *parser, guint line)
{
    return parser->kinds[line] == LINE_BLANK || parser->kinds[line] == LINE_EMPTY_ROW;
}

static guint skip_blanks(const Parser *parser, guint line)
{
    while (line < parser->count && is_blank(parser, line))
        line++;
    return line;
}

static int cost_as_row(const Parser *parser, guint line)
{
    gboolean is_surely_note = parser->is_first_note[line] && parser->kinds[line] == LINE_PROSE;

    return line_costs[parser->kinds[line]].in_board + is_surely_note * FIRST_NOTE_AS_ROW_COST;
}

/* With no first note to go by, the board should neither take in a title nor stop among its rows. */
static int cost_of_unmarked_notes(const Parser *parser, guint from, guint to, guint rows)
{
    gboolean are_free = rows == (guint)parser->shape->height &&
                        parser->inked_end <= from + parser->shape->free_notes;
    int cost = NO_FIRST_NOTE_COST + (from < to && is_blank(parser, from));

    if (!parser->shape->is_first_note && parser->kinds[from - 1] == LINE_PROSE)
        cost += TITLE_AS_ROW_COST;
    for (guint i = skip_blanks(parser, from); i < to && parser->kinds[i] == LINE_ROW;
         i = skip_blanks(parser, i + 1))
        cost += are_free ? ROW_AS_FREE_NOTE_COST : line_costs[LINE_ROW].before_notes;
    return cost;
}

/* How odd it would be for the notes to start at this line, after so many rows. */
static int cost_of_notes(const Parser *parser, guint from, guint rows)
{
    guint to = MIN(parser->count, from + parser->shape->height);
    int cost = 0;

    for (guint i = from; i < to; i++) {
        if (parser->is_first_note[i])
            return cost + (parser->kinds[i] != LINE_PROSE);
        cost += line_costs[parser->kinds[i]].before_notes;
    }
    return cost_of_unmarked_notes(parser, from, to, rows);
}

static int cost_of_height(const Parser *parser, guint rows)
{
    int error = ABS((int)rows - parser->shape->height);

    return error ? WRONG_HEIGHT_COST + error : 0;
}

static void find_board(const Parser *parser, SingleLevelLayout *layout)
{
    int least = G_MAXINT;
    int lead_cost = 0;

    for (guint board = 0; board < parser->count && lead_cost < least; board++) {
        guint last = MIN(parser->count, board + 2 * parser->shape->height);
        gboolean has_pieces = FALSE;
        int rows_cost = 0;

        for (guint notes = board + 1; notes <= last; notes++) {
            LineKind kind = parser->kinds[notes - 1];

            has_pieces |= kind == LINE_ROW || kind == LINE_SCRAP;
            rows_cost += cost_as_row(parser, notes - 1);

            int cost = lead_cost + rows_cost + cost_of_height(parser, notes - board) +
                       cost_of_notes(parser, notes, notes - board);

            if (cost < least && (has_pieces || notes - board == (guint)parser->shape->height)) {
                least = cost;
                layout->board = board;
                layout->notes = notes;
            }
        }
        lead_cost += line_costs[parser->kinds[board]].before_board;
    }
}

static guint count_kind(const Parser *parser, guint from, guint to, LineKind kind)
{
    guint count = 0;

    for (guint i = from; i < MIN(to, parser->count); i++)
        count += parser->kinds[i] == kind;
    return count;
}

/* The notes stop short of another board, as when files are joined. */
static void find_end(const Parser *parser, SingleLevelLayout *layout)
{
    layout->end = layout->notes;
    for (guint i = layout->notes; i < parser->count; i++) {
        if (count_kind(parser, i, i + parser->shape->height, LINE_PROSE) == 0 &&
            count_kind(parser, i, i + SURE_ROWS, LINE_ROW) == SURE_ROWS)
            return;
        if (!is_blank(parser, i))
            layout->end = i + 1;
    }
}

SingleLevelLayout single_level_parse(const SingleLevelShape *shape, const Text *text)
{
    SingleLevelLayout layout = {.text = text};
    Parser parser;

    if (text) {
        classify_lines(&parser, shape, text);
        find_board(&parser, &layout);
        find_end(&parser, &layout);
    }
    return layout;
}

guint single_level_recognise(const SingleLevelShape *shape, const Text *text)
{
    SingleLevelLayout layout = {.text = text};
    Parser parser;

    classify_lines(&parser, shape, text);
    find_board(&parser, &layout);

    guint rows = count_kind(&parser, layout.board, layout.notes, LINE_ROW) +
                 count_kind(&parser, layout.board, layout.notes, LINE_EMPTY_ROW);
    guint scraps = count_kind(&parser, layout.board, layout.notes, LINE_SCRAP);
    guint prose = count_kind(&parser, layout.board, layout.notes, LINE_PROSE);
    guint next = skip_blanks(&parser, layout.notes);
    guint half = shape->height / 2;
    gboolean has_notes = next < parser.count && parser.is_first_note[next];
    gboolean starts_the_file = skip_blanks(&parser, 0) >= layout.board;

    /* Rows of the wrong width need something else to vouch for them. */
    gboolean is_board = rows >= SURE_ROWS || (has_notes && layout.notes - layout.board > half) ||
                        (starts_the_file && scraps > half && prose == 0);
    guint score = rows + scraps + has_notes;

    return is_board && score >= prose ? score : 0;
}
