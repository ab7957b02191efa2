#include "ants.h"

#include "animation.h"
#include "draw/painter.h"

#define STEP_MS 100
#define STEPS_WHEN_IDLE 40
#define THICKNESS 2
#define DASH 4

static GtkWidget *marching; /* a weak pointer */
static guint timer;
static int steps_left;
static int phase;

static gboolean is_watched(GtkWidget *widget)
{
    return widget && gtk_widget_get_mapped(widget) &&
           !gtk_widget_has_css_class(GTK_WIDGET(gtk_widget_get_root(widget)), "behind");
}

static gboolean step(gpointer unused)
{
    if (steps_left-- <= 0 || !is_watched(marching)) {
        timer = 0;
        return G_SOURCE_REMOVE;
    }
    phase = (phase + 1) % (2 * DASH);
    gtk_widget_queue_draw(marching);
    return G_SOURCE_CONTINUE;
}

void kb_ants_stir(GtkWidget *widget)
{
    if (!is_watched(widget) || !kb_animations_are_wanted())
        return;
    g_set_weak_pointer(&marching, widget);
    steps_left = STEPS_WHEN_IDLE;
    if (!timer)
        timer = g_timeout_add(STEP_MS, step, NULL);
}

void kb_ants_halt(GtkWidget *widget)
{
    if (widget == marching)
        g_clear_handle_id(&timer, g_source_remove);
}

/* Four strips, so that a step repaints nothing of what they go round. */
void kb_append_ants(GtkSnapshot *snapshot, graphene_rect_t bounds)
{
    float x = bounds.origin.x;
    float y = bounds.origin.y;
    float width = bounds.size.width;
    float height = bounds.size.height;
    const graphene_rect_t strips[] = {
        {{x, y}, {width, THICKNESS}},
        {{x, y + height - THICKNESS}, {width, THICKNESS}},
        {{x, y}, {THICKNESS, height}},
        {{x + width - THICKNESS, y}, {THICKNESS, height}},
    };

    if (width <= 0 || height <= 0)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(strips); i++) {
        g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(snapshot, &strips[i]);

        cairo_set_line_width(cr, THICKNESS);
        cairo_rectangle(cr, x + THICKNESS / 2.0, y + THICKNESS / 2.0, width - THICKNESS,
                        height - THICKNESS);
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_stroke_preserve(cr);
        cairo_set_source_rgb(cr, 0, 0, 0);
        cairo_set_dash(cr, (const double[]){DASH}, 1, 2 * DASH - phase);
        cairo_stroke(cr);
    }
}
