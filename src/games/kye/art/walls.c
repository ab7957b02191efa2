/* Walls: brickwork that runs on from square to square, inside a bevelled rim.
 *
 * A round corner takes up a whole quarter of the square. So each quarter either meets the next
 * square's along all of its edge or not at all, and can be drawn knowing only which it meets. */
#include "pictures.h"

#define BEVEL 3.0
#define BRICK_WIDTH 16
#define BRICK_HEIGHT 8

static const struct {
    Hue wall, floor;
} themes[KYE_THEMES] = {
    [KYE_THEME_STONE] = {HUE_STONE, HUE_FLOOR},
    [KYE_THEME_MOSS] = {HUE_MOSS, HUE_MOSS_FLOOR},
    [KYE_THEME_BRICK] = {HUE_BRICK, HUE_BRICK_FLOOR},
    [KYE_THEME_HEATHER] = {HUE_HEATHER, HUE_HEATHER_FLOOR},
    [KYE_THEME_BRONZE] = {HUE_BRONZE, HUE_BRONZE_FLOOR},
    [KYE_THEME_SLATE] = {HUE_SLATE, HUE_SLATE_FLOOR},
};

/* Numbered as the bits of KyeCorners are, so that flipping a bit gives the quarter alongside. */
enum {
    RIGHT_HALF = 1,
    BOTTOM_HALF = 2,
    QUARTERS = 4,
};

/* What one quarter meets. A wall's variant holds a set of these for each quarter. */
enum {
    JOINS_SIDEWAYS = 1,
    JOINS_VERTICALLY = 2,
    JOINS_DIAGONALLY = 4,
    JOIN_BITS = 3,
};

static gboolean is_round(KyeCorners round, int quarter)
{
    return round >> quarter & 1;
}

static gboolean has_square_quarter(const guint8 board[KYE_SQUARES], int x, int y, int quarter)
{
    if (x < 0 || y < 0 || x >= KYE_WIDTH || y >= KYE_HEIGHT)
        return FALSE;

    KyeThing thing = board[y * KYE_WIDTH + x];
    return kye_is(thing, KYE_KIND_WALL) && !is_round(kye_things[thing].round_corners, quarter);
}

static unsigned quarter_joins(const guint8 board[KYE_SQUARES], int x, int y, int quarter)
{
    int next_x = quarter & RIGHT_HALF ? x + 1 : x - 1;
    int next_y = quarter & BOTTOM_HALF ? y + 1 : y - 1;
    unsigned joins = 0;

    if (has_square_quarter(board, next_x, y, quarter ^ RIGHT_HALF))
        joins |= JOINS_SIDEWAYS;
    if (has_square_quarter(board, x, next_y, quarter ^ BOTTOM_HALF))
        joins |= JOINS_VERTICALLY;
    /* The diagonal shows only between two joins. Ignoring it elsewhere keeps the sprites few. */
    if (joins == (JOINS_SIDEWAYS | JOINS_VERTICALLY) &&
        has_square_quarter(board, next_x, next_y, quarter ^ RIGHT_HALF ^ BOTTOM_HALF))
        joins |= JOINS_DIAGONALLY;
    return joins;
}

SpriteId kye_wall_sprite(const guint8 board[KYE_SQUARES], int x, int y)
{
    unsigned joins = 0;

    for (int quarter = 0; quarter < QUARTERS; quarter++)
        if (has_square_quarter(board, x, y, quarter))
            joins |= quarter_joins(board, x, y, quarter) << quarter * JOIN_BITS;
    return kye_sprite(board[y * KYE_WIDTH + x], joins);
}

/* A pen that draws any quarter as though it were the top left one. */
static Pen in_quarter(Pen pen, int quarter)
{
    return pen_scaled(pen, quarter & RIGHT_HALF ? -1 : 1, quarter & BOTTOM_HALF ? -1 : 1);
}

static void trace_silhouette(Pen pen, KyeCorners round)
{
    static const int clockwise[QUARTERS] = {0, RIGHT_HALF, RIGHT_HALF | BOTTOM_HALF, BOTTOM_HALF};

    for (int i = 0; i < QUARTERS; i++) {
        Pen corner = pen_turned(pen, 90 * i);

        if (is_round(round, clockwise[i]))
            pen_arc(corner, MIDDLE, MIDDLE, MIDDLE, 180, 270);
        else
            pen_point(corner, 0, 0);
    }
    cairo_close_path(pen.cr);
}

/* Traces the same part of every brick. Alternate courses are shifted by half a brick. */
static void trace_on_bricks(Pen pen, const char *part)
{
    for (int course = 0; course < GRID / BRICK_HEIGHT; course++)
        for (int x = course % 2 ? -12 : -4; x < GRID; x += BRICK_WIDTH)
            pen_path(pen_moved(pen, x, course * BRICK_HEIGHT), part);
}

static void draw_brickwork(Pen pen, Hue hue)
{
    /* A few odd bricks keep a long wall from looking like graph paper. */
    pen_path(pen, "M4 8 L20 8 L20 16 L4 16 Z");
    pen_tint(pen, hue, TONE_LIGHT, 0.22);
    pen_path(pen, "M12 16 L28 16 L28 24 L12 24 Z");
    pen_tint(pen, hue, TONE_SHADE, 0.14);
    trace_on_bricks(pen, "M0 0 L15 0 L15 1 L0 1 Z");
    pen_tint(pen, hue, TONE_LIGHT, 0.4);

    if (pen.ink == INK_COLOUR) {
        trace_on_bricks(pen, "M15 0 L16 0 L16 8 L0 8 L0 7 L15 7 Z");
        pen_tint(pen, hue, TONE_SHADE, 0.6);
    } else {
        trace_on_bricks(pen, "M15.5 -0.5 L15.5 7.5 L-0.5 7.5");
        pen_texture(pen);
    }
}

/* Half of a quarter's outer edge, seen as the left half of the top of the square. */
typedef struct {
    Pen pen;
    gboolean lit;
    gboolean round;
    gboolean covered;   /* by the wall above */
    gboolean continued; /* by the wall to the left */
    gboolean enclosed;  /* by walls on all sides of the corner */
} Edge;

static Edge quarter_edge(Pen pen, KyeCorners round, unsigned joins, int quarter, gboolean side)
{
    unsigned met = joins >> quarter * JOIN_BITS;

    pen = in_quarter(pen, quarter);
    return (Edge){
        .pen = side ? pen_turned(pen_mirrored(pen), 90) : pen,
        .lit = !(quarter & (side ? RIGHT_HALF : BOTTOM_HALF)),
        .round = is_round(round, quarter),
        .covered = met & (side ? JOINS_SIDEWAYS : JOINS_VERTICALLY),
        .continued = met & (side ? JOINS_VERTICALLY : JOINS_SIDEWAYS),
        .enclosed = met & JOINS_DIAGONALLY,
    };
}

/* Traces a band along an edge, mitred where the wall turns a corner. */
static void trace_band(const Edge *edge, double depth)
{
    Pen pen = edge->pen;

    cairo_new_sub_path(pen.cr);
    if (edge->round) {
        pen_arc(pen, MIDDLE, MIDDLE, MIDDLE, 225, 270);
        pen_arc(pen, MIDDLE, MIDDLE, MIDDLE - depth, 270, 225);
    } else if (!edge->covered) {
        pen_point(pen, 0, 0);
        pen_point(pen, MIDDLE, 0);
        pen_point(pen, MIDDLE, depth);
        pen_point(pen, edge->continued ? 0 : depth, depth);
    } else if (edge->continued && !edge->enclosed) {
        /* An inside corner, where the band of the wall to the left comes to its end. */
        pen_point(pen, 0, 0);
        pen_point(pen, depth, depth);
        pen_point(pen, 0, depth);
    }
    cairo_close_path(pen.cr);
}

static void trace_rim(Pen pen, KyeCorners round, unsigned joins, gboolean lit, double depth)
{
    for (int i = 0; i < 2 * QUARTERS; i++) {
        Edge edge = quarter_edge(pen, round, joins, i / 2, i % 2);

        if (edge.lit == lit)
            trace_band(&edge, depth);
    }
}

void kye_draw_floor(Pen pen, KyeTheme theme)
{
    cairo_rectangle(pen.cr, 0, 0, GRID, GRID);
    pen_fill(pen, themes[theme].floor);
}

void kye_draw_wall(Pen pen, KyeTheme theme, KyeCorners round, unsigned joins)
{
    Hue hue = themes[theme].wall;

    cairo_save(pen.cr);
    trace_silhouette(pen, round);
    cairo_clip_preserve(pen.cr);
    pen_fill(pen, hue);
    draw_brickwork(pen, hue);
    cairo_restore(pen.cr);

    trace_rim(pen, round, joins, TRUE, BEVEL);
    pen_tint(pen, hue, TONE_LIGHT, 1);
    trace_rim(pen, round, joins, FALSE, BEVEL);
    pen_tint(pen, hue, TONE_SHADE, 1);
    trace_rim(pen, round, joins, TRUE, OUTLINE);
    trace_rim(pen, round, joins, FALSE, OUTLINE);
    pen_fill(pen, HUE_INK);
}

void kye_draw_wall_brush(Pen pen)
{
    kye_draw_wall(pen, KYE_THEME_STONE, KYE_TOP_LEFT | KYE_BOTTOM_RIGHT, 0);
    pen_draw_sparkle(pen, MIDDLE, MIDDLE, 12);
}
