#include "fireworks.h"

#include <math.h>

#include "draw/painter.h"
#include "emblems.h"
#include "image-node.h"
#include "pixel-grid.h"

enum {
    STARS_IN_A_BURST = 24,
    STAR_SIZES = 4,
};

/* In seconds. */
#define BURST_TIME 0.9F
#define TIME_BETWEEN_BURSTS 0.22F

/* As fractions of the board's width. */
#define LARGEST_STAR 0.034F
#define REACH 0.2F
#define FALL 0.07F

/* Steps of this many radians spread any number of points evenly round a circle. */
#define GOLDEN_ANGLE 2.39996F

struct KbFireworks {
    graphene_point_t first;
    int bursts;
    gint64 start_time;
    float seconds;
    GskRenderNode *stars[KB_STAR_COLOURS][STAR_SIZES]; /* each is painted when first needed */
};

KbFireworks *kb_fireworks_new(graphene_point_t first, int bursts)
{
    KbFireworks fireworks = {first, bursts, g_get_monotonic_time()};

    return g_memdup2(&fireworks, sizeof fireworks);
}

void kb_fireworks_free(KbFireworks *fireworks)
{
    for (int colour = 0; colour < KB_STAR_COLOURS; colour++) {
        for (int size = 0; size < STAR_SIZES; size++)
            g_clear_pointer(&fireworks->stars[colour][size], gsk_render_node_unref);
    }
    g_free(fireworks);
}

gboolean kb_fireworks_advance(KbFireworks *fireworks, gint64 now)
{
    fireworks->seconds = (float)(now - fireworks->start_time) / G_USEC_PER_SEC;
    return fireworks->seconds < BURST_TIME + TIME_BETWEEN_BURSTS * (float)(fireworks->bursts - 1);
}

static GskRenderNode *make_star(GtkWidget *widget, int colour, float width)
{
    int pixels = (int)ceilf(width * kb_pixel_grid_of(widget).scale);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    g_autoptr(cairo_t) cr = cairo_create(image);

    kb_paint_star(cr, colour, pixels);
    return kb_image_node_new(widget, image);
}

static void append_burst(KbFireworks *fireworks, GtkWidget *widget, GtkSnapshot *snapshot,
                         graphene_point_t middle, float board_width, float progress)
{
    float spread = 1 - powf(1 - progress, 3);

    for (int i = 0; i < STARS_IN_A_BURST; i++) {
        int colour = i % KB_STAR_COLOURS;
        int size = (int)(progress * progress * STAR_SIZES + (float)(i % 3) / 2);

        if (size >= STAR_SIZES)
            continue;

        float width = board_width * LARGEST_STAR * (float)(STAR_SIZES - size) / STAR_SIZES;
        float distance = board_width * REACH * spread * sqrtf((float)(i + 3) / STARS_IN_A_BURST);
        float x = middle.x + distance * cosf(GOLDEN_ANGLE * (float)i);
        float y = middle.y + distance * sinf(GOLDEN_ANGLE * (float)i) +
                  board_width * FALL * progress * progress;
        GskRenderNode **star = &fireworks->stars[colour][size];

        if (!*star)
            *star = make_star(widget, colour, width);
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(snapshot,
                               &GRAPHENE_POINT_INIT(roundf(x - width / 2), roundf(y - width / 2)));
        gtk_snapshot_append_node(snapshot, *star);
        gtk_snapshot_restore(snapshot);
    }
}

void kb_fireworks_append(KbFireworks *fireworks, GtkWidget *widget, GtkSnapshot *snapshot,
                         graphene_size_t board)
{
    gtk_snapshot_push_clip(snapshot, &GRAPHENE_RECT_INIT(0, 0, board.width, board.height));
    for (int i = 0; i < fireworks->bursts; i++) {
        float progress = (fireworks->seconds - TIME_BETWEEN_BURSTS * (float)i) / BURST_TIME;
        graphene_point_t at = {0.5F + 0.32F * sinf(GOLDEN_ANGLE * (float)i),
                               0.42F + 0.2F * cosf(GOLDEN_ANGLE * (float)i)};

        if (i == 0)
            at = fireworks->first;
        if (progress >= 0 && progress < 1)
            append_burst(fireworks, widget, snapshot,
                         GRAPHENE_POINT_INIT(at.x * board.width, at.y * board.height), board.width,
                         progress);
    }
    gtk_snapshot_pop(snapshot);
}
