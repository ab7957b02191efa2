/* A book's cover: a classic window that holds the title, a fan of boards and a row of pieces. */
#include "pages.h"

/* In hundredths of the window's shorter side. */
#define BAR_HEIGHT 6.0
#define LINE 0.3
#define SHADOW 0.9
#define PADDING 6.0
#define TITLE_SIZE 12.0
#define TEXT_SIZE 3.0
#define CARD_BORDER 1.1

#define USUAL_TITLE_LENGTH 22.0 /* in characters */
#define STRIPES 6
#define CARDS 3

/* Where each thing goes, as shares of the height below the title bar. */
typedef struct {
    double top, height;
} Band;

static const Band title_band = {0.03, 0.19}, summary_band = {0.22, 0.04},
                  author_band = {0.26, 0.05}, boards_band = {0.33, 0.45},
                  parade_band = {0.815, 0.06}, owner_band = {0.925, 0.04};

typedef struct {
    Map *map;
    Box inside;
    double unit;
} Cover;

static Box box_of(const Cover *cover, Band band)
{
    Box inside = cover->inside;
    double padding = PADDING * cover->unit;

    return (Box){inside.x + padding, inside.y + band.top * inside.height,
                 inside.width - 2 * padding, band.height * inside.height};
}

static void fill(cairo_t *cr, Box box)
{
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
}

/* White, with a black edge and a shadow. */
static void paint_plate(cairo_t *cr, Box box, double line, double shadow)
{
    map_set_grey(cr, GREY_TEXT);
    fill(cr, (Box){box.x + shadow, box.y + shadow, box.width, box.height});
    fill(cr, box);
    map_set_grey(cr, 1);
    fill(cr, (Box){box.x + line, box.y + line, box.width - 2 * line, box.height - 2 * line});
}

static void paint_title_bar(const Cover *cover, cairo_t *cr, Box bar)
{
    Map *map = cover->map;
    double unit = cover->unit;
    double top = bar.y + bar.height / 5;
    double span = bar.height * 3 / 5;
    g_autoptr(PangoLayout) name =
        map_text_new(map, _(map->set->game->name), span, PANGO_WEIGHT_BOLD);
    double x = bar.x + (bar.width - map_text_width(name)) / 2;

    for (int i = 0; i < STRIPES; i++)
        map_paint_line(cr, bar.x + unit, top + i * span / (STRIPES - 1), bar.width - 2 * unit,
                       LINE * unit, GREY_TEXT);
    map_paint_line(cr, bar.x, bar.y + bar.height, bar.width, LINE * unit, GREY_TEXT);
    map_set_grey(cr, 1);
    fill(cr, (Box){x - 2 * unit, top - unit / 2, map_text_width(name) + 4 * unit, span + unit});
    fill(cr, (Box){bar.x + 3.5 * unit, top - unit / 2, span + unit, span + unit});
    paint_plate(cr, (Box){bar.x + 4 * unit, top, span, span}, LINE * unit, 0);
    map_text_show_centred(cr, name, x, bar.y + bar.height / 2, GREY_TEXT);
}

static void paint_window(const Cover *cover, cairo_t *cr, Box window)
{
    double line = LINE * cover->unit;
    Box inside = cover->inside;

    paint_plate(cr, window, line, SHADOW * cover->unit);
    if (cover->map->options.ink == INK_COLOUR) {
        cairo_set_source_rgb(cr, 1, 0.95, 0.76);
        fill(cr, (Box){inside.x + line, inside.y, inside.width - 2 * line, inside.height - line});
    }
    paint_title_bar(cover, cr, (Box){window.x, window.y, window.width, inside.y - window.y});
}

static void paint_text(const Cover *cover, cairo_t *cr, Band band, const char *words, double size,
                       PangoWeight weight)
{
    Box box = box_of(cover, band);
    g_autoptr(PangoLayout) text = map_text_new(cover->map, words, size * cover->unit, weight);

    map_text_fit(text, box.width, box.height);
    pango_layout_set_alignment(text, PANGO_ALIGN_CENTER);
    map_text_show_centred(cr, text, box.x, box.y + box.height / 2, GREY_TEXT);
}

/* A long title takes about the same area as one of the usual length. */
static double title_size(const char *title)
{
    double length = (double)g_utf8_strlen(title, -1);

    return TITLE_SIZE * sqrt(USUAL_TITLE_LENGTH / MAX(length, USUAL_TITLE_LENGTH));
}

/* The level with most kinds of piece, or else the first, in one of so many runs of the levels. */
static guint choose_level(const Map *map, guint run, guint runs)
{
    guint start = map->options.first + run * map->options.count / runs;
    guint end = map->options.first + (run + 1) * map->options.count / runs;
    guint best = start, most = 0;

    for (guint index = start; index < end; index++) {
        g_autoptr(GPtrArray) pieces = map_list_pieces(map, index, 1);

        if (pieces->len > most) {
            most = pieces->len;
            best = index;
        }
    }
    return best;
}

/* Its middle and size are shares of the fan's box, and its turn is in degrees. */
typedef struct {
    double x, y, size, turn;
} Card;

static void paint_card(const Cover *cover, cairo_t *cr, guint index, Card card)
{
    Map *map = cover->map;
    Box fan = box_of(cover, boards_band);
    g_autoptr(Scene) scene = map->set->game->view->show_level(level_set_get(map->set, index));
    double square = card.size * MIN(fan.width / scene->width, 1.15 * fan.height / scene->height);
    double width = square * scene->width, height = square * scene->height;
    double border = CARD_BORDER * cover->unit;
    double spread = MIN(fan.width, 1.7 * width / card.size);

    cairo_save(cr);
    cairo_translate(cr, fan.x + fan.width / 2 + (card.x - 0.5) * spread,
                    fan.y + card.y * fan.height);
    cairo_rotate(cr, card.turn * G_PI / 180);
    paint_plate(
        cr,
        (Box){-width / 2 - border, -height / 2 - border, width + 2 * border, height + 2 * border},
        LINE * cover->unit / 2, SHADOW * cover->unit / 2);
    map_paint_squares(map, cr, &(BoardContent){scene},
                      (Box){-width / 2, -height / 2, width, height});
    cairo_restore(cr);
}

static void paint_boards(const Cover *cover, cairo_t *cr)
{
    static const Card alone = {0.5, 0.5, 0.8, -2};
    static const Card fan[CARDS] = {
        {0.5, 0.64, 0.66, 0}, {0.275, 0.33, 0.5, -7}, {0.725, 0.33, 0.5, 7}};
    const Map *map = cover->map;

    if (map->options.count < CARDS) {
        paint_card(cover, cr, choose_level(map, 0, 1), alone);
        return;
    }
    for (guint i = CARDS; i-- > 0;)
        paint_card(cover, cr, choose_level(map, i, CARDS), fan[i]);
}

static void paint_owner_line(const Cover *cover, cairo_t *cr)
{
    Box box = box_of(cover, owner_band);
    g_autoptr(PangoLayout) label = map_text_new(cover->map, _("This book belongs to"),
                                                0.8 * TEXT_SIZE * cover->unit, PANGO_WEIGHT_NORMAL);
    double indent = map_text_width(label) + cover->unit;
    double length = box.width / 2;
    double x = box.x + (box.width - indent - length) / 2;

    map_text_show(cr, label, x, box.y, GREY_TEXT);
    map_paint_line(cr, x + indent, box.y + map_text_baseline(label), length, LINE * cover->unit / 2,
                   GREY_TEXT);
}

void map_paint_cover(Map *map, cairo_t *cr)
{
    Box window = map->body;

    window.height = map->options.paper.height - 2 * window.y;

    double unit = MIN(window.width, window.height) / 100;
    Cover cover = {
        map,
        {window.x, window.y + BAR_HEIGHT * unit, window.width, window.height - BAR_HEIGHT * unit},
        unit};
    g_autofree char *summary = map_summary(map);

    paint_window(&cover, cr, window);
    paint_text(&cover, cr, title_band, map->title, title_size(map->title), PANGO_WEIGHT_BOLD);
    paint_text(&cover, cr, summary_band, summary, TEXT_SIZE, PANGO_WEIGHT_NORMAL);
    if (map->author) {
        g_autofree char *byline = g_strdup_printf(_("by %s"), map->author);

        paint_text(&cover, cr, author_band, byline, 1.3 * TEXT_SIZE, PANGO_WEIGHT_BOLD);
    }
    paint_boards(&cover, cr);
    map_paint_parade(map, cr, box_of(&cover, parade_band), 0.5);
    paint_owner_line(&cover, cr);
}
