#include "iris.h"

#include <math.h>

#define DURATION (380 * G_TIME_SPAN_MILLISECOND)

/* Play has begun already, so what is near the player shows from the first frame. */
#define FIRST_OPENING 0.08F

#define RIM_WIDTH 4.0F

struct KbIris {
    GskRenderNode *old_board;
    float old_width;
    graphene_point_t middle;
    gint64 start_time;
    float progress;
};

KbIris *kb_iris_new(GskRenderNode *old_board, float old_width, graphene_point_t middle)
{
    KbIris iris = {gsk_render_node_ref(old_board), old_width, middle, g_get_monotonic_time()};

    return g_memdup2(&iris, sizeof iris);
}

void kb_iris_free(KbIris *iris)
{
    gsk_render_node_unref(iris->old_board);
    g_free(iris);
}

gboolean kb_iris_advance(KbIris *iris, gint64 now)
{
    iris->progress = (float)(now - iris->start_time) / DURATION;
    return iris->progress < 1;
}

static GskRoundedRect opening_of(const KbIris *iris, graphene_size_t size)
{
    float x = iris->middle.x * size.width;
    float y = iris->middle.y * size.height;
    float to_far_corner = hypotf(MAX(x, size.width - x), MAX(y, size.height - y));
    float radius = to_far_corner * (FIRST_OPENING + powf(iris->progress, 1.5F));
    GskRoundedRect circle;

    gsk_rounded_rect_init_from_rect(
        &circle, &GRAPHENE_RECT_INIT(x - radius, y - radius, 2 * radius, 2 * radius), radius);
    return circle;
}

void kb_iris_append(const KbIris *iris, GtkSnapshot *snapshot, GskRenderNode *new_board,
                    graphene_size_t size)
{
    static const float widths[] = {RIM_WIDTH, RIM_WIDTH, RIM_WIDTH, RIM_WIDTH};
    static const GdkRGBA black[] = {{.alpha = 1}, {.alpha = 1}, {.alpha = 1}, {.alpha = 1}};
    GskRoundedRect opening = opening_of(iris, size);

    gtk_snapshot_push_clip(snapshot, &GRAPHENE_RECT_INIT(0, 0, size.width, size.height));
    gtk_snapshot_save(snapshot);
    gtk_snapshot_scale(snapshot, size.width / iris->old_width, size.width / iris->old_width);
    gtk_snapshot_append_node(snapshot, iris->old_board);
    gtk_snapshot_restore(snapshot);
    gtk_snapshot_push_rounded_clip(snapshot, &opening);
    gtk_snapshot_append_node(snapshot, new_board);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_append_border(snapshot, &opening, widths, black);
    gtk_snapshot_pop(snapshot);
}
