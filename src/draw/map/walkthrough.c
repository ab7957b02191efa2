/*
 * A walkthrough's pages. Each leg is a snapshot with its numbered sentences beside it; or, where
 * that would take more paper, under it, with the legs flowing down columns.
 */
#include "walkthrough.h"

#define COLUMN_WIDTH 235           /* in points, roughly */
#define TEXT_SHARE 0.85            /* of the page's usual size */
#define TALLEST_SHARE 0.6          /* of a column, that a snapshot may take */
#define FLATTEST_FOR_LONG_WINS 0.7 /* whose snapshots are too crowded to shrink further */
#define BALANCING_STEPS 20         /* between a full column and an empty one */
#define KEY_SHARE 0.9              /* of the text's size */
#define BESIDE_SHARE 0.6           /* of the page's width, for a snapshot with its text beside it */

/* In multiples of the text's size. */
#define TITLE_SIZE 2.0
#define TITLE_HEIGHT 3.2
#define CAPTION_HEIGHT 1.5
#define COLUMN_GAP 2.0
#define LEG_GAP 1.2
#define LINE_GAP 0.3
#define INDENT 2.0
#define GUTTER_DROP 1.0 /* brings a caption level with the top of the board beside it */

/* A snapshot under its caption, or a sentence. */
typedef struct {
    guint leg, instruction;
    PangoLayout *text; /* NULL for a snapshot */
    Snapshot snapshot;
    double height;
    double leg_height; /* for a snapshot: with all of its sentences */
    guint column;      /* counting on from page to page */
    double y;
} Block;

typedef struct {
    Map *map;
    const Walkthrough *walkthrough;
    double size, column_width;
    guint columns;
    double text_x; /* within a column; 0 unless the text is beside the snapshots */
    double key_height;
    GArray *blocks;
} Flow;

static void clear_block(gpointer block)
{
    g_clear_object(&((Block *)block)->text);
}

static void flow_clear(Flow *flow)
{
    g_array_unref(flow->blocks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flow, flow_clear)

static double column_top(const Flow *flow, guint column)
{
    return TITLE_HEIGHT * flow->size +
           (column < flow->columns ? flow->key_height + 0.7 * flow->size : 0);
}

static PangoLayout *sentence_new(const Flow *flow, const Instruction *instruction)
{
    g_autofree char *whole = g_strjoin("\n", instruction->sentence, instruction->moves, NULL);
    PangoLayout *text = map_text_new(flow->map, whole, flow->size, PANGO_WEIGHT_NORMAL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    guint16 grey = (guint16)(GREY_SECONDARY * G_MAXUINT16);
    PangoAttribute *moves = pango_attr_foreground_new(grey, grey, grey);

    moves->start_index = strlen(instruction->sentence);
    pango_attr_list_insert(attributes, moves);
    pango_layout_set_attributes(text, attributes);
    map_text_fit(text, flow->column_width - flow->text_x - INDENT * flow->size,
                 flow->map->body.height / 2);
    return text;
}

static void add_leg(Flow *flow, guint index)
{
    const Leg *leg = &flow->walkthrough->legs[index];
    Block picture = {index};

    g_array_append_val(flow->blocks, picture);
    for (guint i = 0; i < leg->instructions->len; i++) {
        Block line = {index, i, sentence_new(flow, leg_instruction(leg, i))};

        line.height = map_text_height(line.text) + LINE_GAP * flow->size;
        g_array_append_val(flow->blocks, line);
    }
}

/* `shape` is the most that a snapshot's height may be, as a share of its width. */
static void fit_snapshots(Flow *flow, double shape)
{
    double width = flow->text_x ? flow->text_x - COLUMN_GAP * flow->size : flow->column_width;
    Box most = {0, 0, width,
                MIN(shape * width, TALLEST_SHARE * (flow->map->body.height - column_top(flow, 0)))};
    double below = 0;

    for (guint i = flow->blocks->len; i-- > 0;) {
        Block *block = &g_array_index(flow->blocks, Block, i);

        if (block->text) {
            below += block->height;
            continue;
        }
        block->snapshot = snapshot_fit(flow->walkthrough, block->leg, most, flow->size);
        block->height = (flow->text_x ? GUTTER_DROP * flow->size : block->snapshot.height) +
                        (CAPTION_HEIGHT + 2 * LINE_GAP) * flow->size;
        block->leg_height = MAX(block->height + below, block->snapshot.height);
        below = 0;
    }
}

/* A leg is split only if no column could hold it. Returns the number of pages. */
static guint place_blocks(Flow *flow, double last_page_bottom, guint last_page)
{
    guint column = 0;
    double y = column_top(flow, 0);
    const Block *picture = NULL;

    for (guint i = 0; i < flow->blocks->len; i++) {
        Block *block = &g_array_index(flow->blocks, Block, i);
        double full = flow->map->body.height;
        double bottom = column / flow->columns == last_page ? last_page_bottom : full;
        gboolean is_kept_whole =
            !block->text && block->leg_height <= full - column_top(flow, column + 1);
        gboolean is_at_top = y <= column_top(flow, column);

        if (!block->text && picture && picture->column == column)
            y = MAX(y, picture->y + picture->snapshot.height);
        if (!block->text)
            picture = block;
        if (!block->text && !is_at_top)
            y += LEG_GAP * flow->size;
        if (!is_at_top && y + (is_kept_whole ? block->leg_height : block->height) > bottom)
            y = column_top(flow, ++column);
        block->column = column;
        block->y = y;
        y += block->height;
    }
    return column / flow->columns + 1;
}

/* Snapshots are as large as they can be, on the fewest pages. Returns how many that is. */
static guint choose_shape(Flow *flow)
{
    static const double shapes[] = {0.8, 0.7, 0.63, 0.56};
    guint fewest = G_MAXUINT;
    double best = shapes[0];

    for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
        fit_snapshots(flow, shapes[i]);

        guint pages = place_blocks(flow, flow->map->body.height, 0);

        if (pages < fewest && (pages == 1 || shapes[i] >= FLATTEST_FOR_LONG_WINS)) {
            fewest = pages;
            best = shapes[i];
        }
    }
    fit_snapshots(flow, best);
    return fewest;
}

static void set_columns(Flow *flow, guint columns, double text_x)
{
    flow->columns = columns;
    flow->column_width =
        (flow->map->body.width - (columns - 1) * COLUMN_GAP * flow->size) / columns;
    flow->text_x = text_x;
    g_array_set_size(flow->blocks, 0);
    for (guint i = 0; i < flow->walkthrough->leg_count; i++)
        add_leg(flow, i);
}

/* Returns the number of pages, or 0 if it would be more than `most_pages`. */
static guint try_text_beside(Flow *flow, guint most_pages)
{
    static const double shapes[] = {0.8, 0.76, 0.72, 0.68, 0.64, 0.6, 0.56, 0.53, 0.5};

    set_columns(flow, 1, BESIDE_SHARE * flow->map->body.width);
    for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
        fit_snapshots(flow, shapes[i]);

        guint pages = place_blocks(flow, flow->map->body.height, 0);

        if (pages <= most_pages)
            return pages;
    }
    return 0;
}

static guint flow_init(Flow *flow, Map *map, const Walkthrough *walkthrough)
{
    guint columns = MAX(1, (guint)round(map->body.width / COLUMN_WIDTH));

    *flow = (Flow){map, walkthrough, TEXT_SHARE * map_text_size(map->body)};
    flow->key_height = map_paint_walkthrough_key(map, NULL, walkthrough, 0, KEY_SHARE * flow->size);
    flow->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(flow->blocks, clear_block);
    set_columns(flow, columns, 0);

    guint pages = choose_shape(flow);

    if (columns != 2)
        return pages;

    Flow beside = *flow;

    beside.blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(beside.blocks, clear_block);

    guint pages_beside = try_text_beside(&beside, pages);

    flow_clear(pages_beside ? flow : &beside);
    if (!pages_beside)
        return pages;
    *flow = beside;
    return pages_beside;
}

guint map_walkthrough_page_count(Map *map, const Walkthrough *walkthrough)
{
    g_auto(Flow) flow = {0};

    return flow_init(&flow, map, walkthrough);
}

static gboolean splits_a_leg(const Flow *flow, guint page)
{
    for (guint i = 1; i < flow->blocks->len; i++) {
        const Block *block = &g_array_index(flow->blocks, Block, i);

        if (block->text && block->column / flow->columns == page &&
            block->column != block[-1].column)
            return TRUE;
    }
    return FALSE;
}

/* Shortens the last page's columns as far as they go, so that they come out level. */
static void balance(Flow *flow, guint pages)
{
    double full = flow->map->body.height;
    double best = full;

    for (int step = BALANCING_STEPS - 1; step > 0; step--) {
        double bottom = full * step / BALANCING_STEPS;

        if (place_blocks(flow, bottom, pages - 1) == pages && !splits_a_leg(flow, pages - 1))
            best = bottom;
    }
    place_blocks(flow, best, pages - 1);
}

static void paint_heading(const Flow *flow, cairo_t *cr, guint page)
{
    Map *map = flow->map;
    Box body = map->body;
    double rule_y = body.y + (TITLE_HEIGHT - 0.7) * flow->size;
    g_autofree char *label = map->set->game->story
                                 ? g_strdup(map->title)
                                 : map_level_label(map, play_setup(flow->walkthrough->win)->level);
    g_autoptr(PangoLayout) title =
        map_text_new(map, label, TITLE_SIZE * flow->size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) kind =
        map_text_new(map, page ? _("Walkthrough, continued") : _("Walkthrough"), flow->size,
                     PANGO_WEIGHT_NORMAL);
    double baseline = rule_y - 0.6 * flow->size;

    map_text_ellipsize(title, body.width - map_text_width(kind) - flow->size);
    map_text_show(cr, title, body.x, baseline - map_text_baseline(title), GREY_TEXT);
    map_text_show(cr, kind, body.x + body.width - map_text_width(kind),
                  baseline - map_text_baseline(kind), GREY_SECONDARY);
    map_paint_line(cr, body.x, rule_y, body.width, flow->size / 6, GREY_TEXT);
    if (page == 0)
        map_paint_walkthrough_key(map, cr, flow->walkthrough, rule_y + 0.8 * flow->size,
                                  KEY_SHARE * flow->size);
}

static void paint_picture(const Flow *flow, cairo_t *cr, const Block *block, double x, double y)
{
    Map *map = flow->map;
    g_autofree char *part =
        g_strdup_printf(_("Part %u of %u"), block->leg + 1, flow->walkthrough->leg_count);
    g_autofree char *place = map_level_label(map, block->snapshot.leg->level);
    g_autofree char *words = g_strjoin("  ·  ", part, map->set->game->story ? place : NULL, NULL);
    g_autoptr(PangoLayout) caption = map_text_new(map, words, 1.15 * flow->size, PANGO_WEIGHT_BOLD);

    map_text_ellipsize(caption, flow->column_width - flow->text_x);
    map_text_show(cr, caption, x + flow->text_x, y + (flow->text_x ? GUTTER_DROP * flow->size : 0),
                  GREY_TEXT);
    snapshot_paint(&block->snapshot, map, cr, x,
                   y + (flow->text_x ? 0 : CAPTION_HEIGHT * flow->size));
}

void map_paint_walkthrough(Map *map, cairo_t *cr, const Walkthrough *walkthrough, guint page)
{
    g_auto(Flow) flow = {0};

    balance(&flow, flow_init(&flow, map, walkthrough));
    paint_heading(&flow, cr, page);
    for (guint i = 0; i < flow.blocks->len; i++) {
        const Block *block = &g_array_index(flow.blocks, Block, i);
        guint across = block->column % flow.columns;
        double x = map->body.x + across * (flow.column_width + COLUMN_GAP * flow.size);
        double y = map->body.y + block->y;

        if (block->column / flow.columns != page)
            continue;
        if (!block->text) {
            paint_picture(&flow, cr, block, x, y);
            continue;
        }
        x += flow.text_x;
        map_paint_badge(map, cr, &walkthrough->legs[block->leg], block->instruction,
                        x + 0.7 * flow.size, y + 0.6 * flow.size, flow.size);
        map_text_show(cr, block->text, x + INDENT * flow.size, y, GREY_TEXT);
    }
}
