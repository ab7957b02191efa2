#include "level-drop.h"

#include <math.h>

#include "session/signals.h"
#include "strip-cell.h"

enum {
    SCROLL_ZONE = 40,
    MARK_WIDTH = 3,
    SERIF_WIDTH = 9,
};

struct _KbLevelDrop {
    GtkWidget parent;
    GtkWidget *grid;
    GtkDropTarget *target;
    gboolean is_over;
    graphene_point_t pointer; /* in the grid */
    gboolean is_scrolling;
};

G_DEFINE_FINAL_TYPE(KbLevelDrop, kb_level_drop, GTK_TYPE_WIDGET)

typedef struct {
    const LevelSet *set;
    guint index; /* of the level that follows it */
    float x, top, height;
} Gap;

static float distance_outside(float place, float start, float length)
{
    return MAX(0, MAX(start - place, place - (start + length)));
}

/* The gap beside the nearest cell of the nearest row. Its set is NULL if no cell is in view. */
static Gap find_gap(KbLevelDrop *self)
{
    Gap gap = {0};
    float least = INFINITY;

    for (GtkWidget *child = gtk_widget_get_first_child(self->grid); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *cell = gtk_widget_get_first_child(child);
        KbLevelItem *item =
            KB_IS_STRIP_CELL(cell) ? kb_strip_cell_get_item(KB_STRIP_CELL(cell)) : NULL;
        graphene_rect_t box;

        if (!item || !gtk_widget_get_mapped(child) ||
            !gtk_widget_compute_bounds(child, self->grid, &box))
            continue;

        float distance = distance_outside(self->pointer.x, box.origin.x, box.size.width) +
                         distance_outside(self->pointer.y, box.origin.y, box.size.height) *
                             (float)gtk_widget_get_width(self->grid);
        gboolean is_after = self->pointer.x > box.origin.x + box.size.width / 2;
        gboolean is_mirrored = gtk_widget_get_direction(self->grid) == GTK_TEXT_DIR_RTL;

        if (distance < least)
            gap = (Gap){item->set, item->index + (is_after != is_mirrored),
                        box.origin.x + (is_after ? box.size.width : 0), box.origin.y,
                        box.size.height};
        least = MIN(least, distance);
    }
    return gap;
}

/* An I-beam, as for text. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbLevelDrop *self = KB_LEVEL_DROP(widget);
    Gap gap = self->is_over ? find_gap(self) : (Gap){0};
    GdkRGBA ink;

    if (!gap.set)
        return;

    float left = CLAMP(gap.x - 2, 0, (float)(gtk_widget_get_width(self->grid) - MARK_WIDTH));
    float serif = left - (SERIF_WIDTH - MARK_WIDTH) / 2.0F;
    float top = gap.top + 2;
    float height = gap.height - 4;

    gtk_style_context_get_color(gtk_widget_get_style_context(self->grid), &ink);
    gtk_snapshot_append_color(snapshot, &ink, &GRAPHENE_RECT_INIT(left, top, MARK_WIDTH, height));
    gtk_snapshot_append_color(snapshot, &ink, &GRAPHENE_RECT_INIT(serif, top, SERIF_WIDTH, 2));
    gtk_snapshot_append_color(snapshot, &ink,
                              &GRAPHENE_RECT_INIT(serif, top + height - 2, SERIF_WIDTH, 2));
}

/* A level that is dragged to either end scrolls the grid, the faster the nearer it gets. */
static gboolean scroll_toward_drag(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    KbLevelDrop *self = KB_LEVEL_DROP(widget);
    GtkOrientation way = gtk_orientable_get_orientation(GTK_ORIENTABLE(self->grid));
    gboolean is_across = way == GTK_ORIENTATION_HORIZONTAL;
    GtkAdjustment *scroll = is_across ? gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self->grid))
                                      : gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->grid));
    double place = is_across ? self->pointer.x : self->pointer.y;
    double beyond_end = place - (gtk_widget_get_size(self->grid, way) - SCROLL_ZONE);
    double before = gtk_adjustment_get_value(scroll);

    if (self->is_over)
        gtk_adjustment_set_value(scroll,
                                 before + (MIN(place - SCROLL_ZONE, 0) + MAX(beyond_end, 0)) / 2);
    gtk_widget_queue_draw(widget);
    self->is_scrolling = gtk_adjustment_get_value(scroll) != before;
    return self->is_scrolling;
}

/* A level dragged from another window's strip is not one of this set's. */
static gboolean is_own(const GValue *value, Gap gap)
{
    const KbLevelItem *dragged = value ? g_value_get_object(value) : NULL;

    return dragged && dragged->set == gap.set;
}

static GdkDragAction on_motion(KbLevelDrop *self, double x, double y)
{
    self->pointer = GRAPHENE_POINT_INIT((float)x, (float)y);
    self->is_over = is_own(gtk_drop_target_get_value(self->target), find_gap(self));
    if (!self->is_scrolling)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_toward_drag, NULL, NULL);
    self->is_scrolling = TRUE;
    return self->is_over ? GDK_ACTION_MOVE : 0;
}

static void on_leave(KbLevelDrop *self)
{
    self->is_over = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_drop(KbLevelDrop *self, const GValue *value)
{
    Gap gap = find_gap(self);

    on_leave(self);
    if (!is_own(value, gap))
        return FALSE;

    guint from = KB_LEVEL_ITEM(g_value_get_object(value))->index;

    return gtk_widget_activate_action(self->grid, "win.move-level", "(uu)", from,
                                      gap.index - (gap.index > from));
}

GtkWidget *kb_level_drop_new(GtkGridView *grid)
{
    KbLevelDrop *self = g_object_new(KB_TYPE_LEVEL_DROP, "can-target", FALSE, "overflow",
                                     GTK_OVERFLOW_HIDDEN, NULL);

    self->grid = GTK_WIDGET(grid);
    self->target = gtk_drop_target_new(KB_TYPE_LEVEL_ITEM, GDK_ACTION_MOVE);
    gtk_drop_target_set_preload(self->target, TRUE);
    kb_connect(self->target, "enter", on_motion, self);
    kb_connect(self->target, "motion", on_motion, self);
    kb_connect(self->target, "leave", on_leave, self);
    kb_connect(self->target, "drop", on_drop, self);
    gtk_widget_add_controller(self->grid, GTK_EVENT_CONTROLLER(self->target));
    return GTK_WIDGET(self);
}

static void kb_level_drop_class_init(KbLevelDropClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void kb_level_drop_init(KbLevelDrop *self)
{
}
