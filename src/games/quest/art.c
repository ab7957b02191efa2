#include "art.h"

#include "builtin-sprites.h"
#include "games/pen/pen.h"
#include "ready-made.h"

enum {
    BLACK = 0x0,
    NIGHT = 0x1,
    RED = 0xa,
    YELLOW = 0xc,
    WHITE = 0xf,
};

static const guint32 palette[QUEST_COLOURS] = {
    0x1a1626, 0x2c2f5c, 0x3b6bb5, 0x8cc8ec, 0x1f4d3f, 0x4a9645, 0xb2d661, 0x4f3126,
    0x9c6338, 0xe9c08e, 0xc2383f, 0xee8633, 0xfbe05a, 0x9a5aa8, 0x8b8d9c, 0xf7f3e8,
};

/* For telling neighbouring depths and hot-spots apart. All are pale, to take a black number. */
static const guint32 highlights[] = {0xffe14d, 0x5ee6e0, 0xff9de2, 0x9df06b,
                                     0xffb066, 0xa9b8ff, 0xe0a3ff};

static void fill(Pen pen, guint32 rgb, double opacity)
{
    double red = (rgb >> 16) / 255.0;
    double green = (rgb >> 8 & 0xff) / 255.0;
    double blue = (rgb & 0xff) / 255.0;

    if (pen.ink == INK_BLACK_AND_WHITE)
        red = green = blue = 0.3 * red + 0.59 * green + 0.11 * blue;
    cairo_set_source_rgba(pen.cr, red, green, blue, opacity);
    cairo_fill(pen.cr);
}

static void fill_square(Pen pen, double inset, guint32 rgb, double opacity)
{
    cairo_rectangle(pen.cr, inset, inset, GRID - 2 * inset, GRID - 2 * inset);
    fill(pen, rgb, opacity);
}

static guint32 highlight(int number)
{
    return highlights[number % G_N_ELEMENTS(highlights)];
}

static guint32 collision_colour(int collision)
{
    return collision == QUEST_SOLID ? palette[RED] : highlight(collision - QUEST_FIRST_SPOT);
}

/* Three dots by five, an octal digit to a row. */
static void draw_number(Pen pen, int number, double dot)
{
    static const guint16 digits[] = {075557, 026227, 071747, 071717, 055711,
                                     074717, 074757, 071122, 075757, 075717};
    double x = MIDDLE + (number < 10 ? -1.5 : 0.5) * dot;

    do {
        for (int i = 0; i < 15; i++) {
            Point at = {i % 3, i / 3};

            if (digits[number % 10] >> (14 - i) & 1)
                cairo_rectangle(pen.cr, x + at.x * dot, MIDDLE + (at.y - 2.5) * dot, dot, dot);
        }
        x -= 4 * dot;
        number /= 10;
    } while (number > 0);
    fill(pen, palette[BLACK], 1);
}

SpriteId quest_editor_sprite(QuestPlane plane, int colour, int depth, int collision)
{
    return QUEST_SPRITE(QUEST_ART_EDITOR_PIXEL,
                        plane | colour << 2 | (depth + 1) << 6 | collision << 12);
}

static void draw_editor_pixel(Pen pen, int variant)
{
    QuestPlane plane = variant & 3;
    int depth = (variant >> 6 & 63) - 1;
    int collision = variant >> 12;

    fill_square(pen, 0, palette[variant >> 2 & 15], 1);
    if (plane == QUEST_PLANE_DEPTH && depth == QUEST_NO_DEPTH) {
        fill_square(pen, 0, palette[NIGHT], 0.45);
    } else if (plane == QUEST_PLANE_DEPTH) {
        fill_square(pen, 0, highlight(depth), 0.6);
    } else if (depth != QUEST_NO_DEPTH) {
        pen_path(pen, "M0 0 L12 0 L0 12 Z");
        fill(pen, highlight(depth), 0.4);
    }
    if (collision == QUEST_WALKABLE)
        return;
    if (plane != QUEST_PLANE_COLLISION) {
        fill_square(pen, 12, collision_colour(collision), collision == QUEST_SOLID ? 0.4 : 0.9);
        return;
    }
    fill_square(pen, 0, collision_colour(collision), collision == QUEST_SOLID ? 0.5 : 0.65);
    if (collision != QUEST_SOLID)
        draw_number(pen, collision, GRID / 9);
}

/* With a number on it, or if that is below 0, struck through. */
static void draw_swatch(Pen pen, guint32 rgb, int number)
{
    fill_square(pen, 0, rgb, 1);
    if (number >= 0) {
        draw_number(pen, number, GRID / 14);
        return;
    }
    pen_path(pen, "M6 26 L26 6");
    pen_line(pen, HUE_INK, 1.5);
}

static void draw_collision(Pen pen, int collision)
{
    if (collision == QUEST_WALKABLE) {
        draw_swatch(pen, palette[WHITE], -1);
    } else if (collision == QUEST_SOLID) {
        fill_square(pen, 0, palette[RED], 1);
        pen_path(pen, "M0 11 L32 11 M0 21 L32 21 M16 0 L16 11 M8 11 L8 21 M24 11 L24 21 "
                      "M16 21 L16 32");
        pen_line(pen, HUE_WHITE, 1.2);
    } else {
        draw_swatch(pen, collision_colour(collision), collision);
    }
}

static void draw_bitmap(Pen pen, QuestBitmap bitmap, double dot)
{
    cairo_set_antialias(pen.cr, CAIRO_ANTIALIAS_NONE);
    for (int y = 0; y < bitmap.height; y++) {
        for (int x = 0; x < bitmap.width; x++) {
            if (quest_bitmap_colour(bitmap, x, y) < 0)
                continue;
            cairo_rectangle(pen.cr, MIDDLE + (x - bitmap.width / 2.0) * dot,
                            MIDDLE + (y - bitmap.height / 2.0) * dot, dot, dot);
            fill(pen, palette[quest_bitmap_colour(bitmap, x, y)], 1);
        }
    }
    cairo_set_antialias(pen.cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void draw_guide(Pen pen, int guide)
{
    const double line = GRID / 5;
    const double far = GRID - line;

    if (guide & QUEST_GUIDE_FOOTPRINT) {
        pen_path(pen, "M0 32 L0 24 L24 0 L32 0 L32 8 L8 32 Z");
        fill(pen, palette[RED], 0.75);
    }
    for (int side = 0; side < 4; side++) {
        double offset = side % 2 ? far : 0;

        /* Half is dark and half is pale, to show on any colour. */
        for (int half = 0; half < 2 && guide & 1 << side; half++) {
            if (side < 2)
                cairo_rectangle(pen.cr, offset, half * MIDDLE, line, MIDDLE);
            else
                cairo_rectangle(pen.cr, half * MIDDLE, offset, MIDDLE, line);
            fill(pen, palette[half ? NIGHT : YELLOW], 1);
        }
    }
    if (guide & QUEST_GUIDE_PATH) {
        fill_square(pen, 0, palette[BLACK], 1);
        fill_square(pen, GRID / 4, palette[WHITE], 1);
    }
}

static void draw_ready_made(Pen pen, QuestReadyMade which)
{
    QuestBitmap bitmap = quest_bitmap(quest_ready_made_picture(which));
    int dots = MAX(bitmap.width, bitmap.height);

    draw_bitmap(pen, bitmap, GRID / MAX(dots, 12));
}

static void draw_tool(Pen pen, QuestPicture picture)
{
    if (picture == QUEST_ART_START) {
        pen_path(pen, "M10.5 4.5 L26 10.5 L10.5 16.5 Z");
        pen_outlined(pen, HUE_GREEN);
        pen_path(pen, "M10 4 L10 28 M6 28 L14 28");
        pen_line(pen, HUE_INK, 2);
    } else if (picture == QUEST_ART_WAND) {
        pen_path(pen, "M5 27 L19 13");
        pen_line(pen, HUE_INK, 3);
        pen_draw_sparkle(pen, 21, 11, 9);
    } else if (picture == QUEST_ART_STOP) {
        cairo_arc(pen.cr, MIDDLE, MIDDLE, 13, 0, 2 * G_PI);
        fill(pen, palette[BLACK], 1);
        cairo_arc(pen.cr, MIDDLE, MIDDLE, 9, 0, 2 * G_PI);
        fill(pen, palette[YELLOW], 1);
    } else if (picture == QUEST_ART_SCENERY) {
        pen_path(pen, "M4 28 L13 10 L19 20 L22 16 L28 28 Z");
        pen_outlined(pen, HUE_GREEN);
        pen_box(pen, 3.5, 3.5, 25, 25, 0);
        pen_dashed(pen, HUE_INK);
    } else if (picture == QUEST_ART_LIFT) {
        draw_bitmap(pen, quest_bitmap("flower"), GRID / 14);
        pen_box(pen, 3.5, 3.5, 25, 25, 0);
        pen_dashed(pen, HUE_INK);
    } else {
        draw_bitmap(pen, quest_bitmap("flower"), GRID / 14);
        pen_path(pen, "M6 12 L2 16 L6 20 M26 12 L30 16 L26 20");
        pen_line(pen, HUE_INK, 2);
    }
}

static void draw(Pen pen, SpriteId sprite_id)
{
    int variant = (int)QUEST_VARIANT(sprite_id);

    switch (sprite_id & 0xff) {
    case QUEST_ART_FLOOR:
        fill_square(pen, 0, palette[WHITE], 1);
        break;
    case QUEST_ART_PIXEL:
        fill_square(pen, 0, palette[variant], 1);
        break;
    case QUEST_ART_PAINT_POT:
        fill_square(pen, GRID / 14, palette[BLACK], 1);
        fill_square(pen, GRID * 3 / 28, palette[variant], 1);
        break;
    case QUEST_ART_EDITOR_PIXEL:
        draw_editor_pixel(pen, variant);
        break;
    case QUEST_ART_TARGET:
        fill_square(pen, 0, palette[BLACK], 1);
        fill_square(pen, 6, palette[YELLOW], 1);
        break;
    case QUEST_ART_FOOT:
        fill_square(pen, 2, palette[BLACK], 1);
        fill_square(pen, 6, variant == QUEST_WALKABLE ? palette[WHITE] : collision_colour(variant),
                    1);
        break;
    case QUEST_ART_GUIDE:
        draw_guide(pen, variant);
        break;
    case QUEST_ART_READY_MADE:
        draw_ready_made(pen, variant);
        break;
    case QUEST_ART_DEPTH:
        draw_swatch(pen, variant ? highlight(variant - 1) : palette[WHITE], variant - 1);
        break;
    case QUEST_ART_COLLISION:
        draw_collision(pen, variant);
        break;
    case QUEST_ART_HERO:
        draw_bitmap(pen, quest_hero_bitmap(QUEST_FACING_DOWN, 0), GRID / 14);
        break;
    default:
        draw_tool(pen, sprite_id & 0xff);
    }
}

void quest_paint(cairo_t *cr, SpriteId sprite_id, Ink ink)
{
    pen_paint(cr, sprite_id, ink, draw);
}
