#include "strip.h"

#include <glib/gi18n.h>

#include "fault-list.h"
#include "level-grid.h"
#include "session/signals.h"

/* The faults and buttons take this share of a wide strip. */
#define SIDE_PERCENT 30
#define WIDEST_SIDE 380

struct _KbStrip {
    GtkBox parent;
    GtkWidget *levels, *side;
    KbFaultList *faults;
    GtkButton *test_button;
    KbSession *session;
};

G_DEFINE_FINAL_TYPE(KbStrip, kb_strip, GTK_TYPE_BOX)

void kb_strip_show_faults(KbStrip *self, const Problems *faults)
{
    kb_fault_list_show(self->faults, faults);
}

static int least_size(GtkWidget *widget, GtkOrientation orientation)
{
    int least = 0;

    gtk_widget_measure(widget, orientation, -1, &least, NULL, NULL, NULL);
    return least;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    int levels = least_size(KB_STRIP(widget)->levels, orientation);
    int side = least_size(KB_STRIP(widget)->side, orientation);

    *minimum = *natural =
        orientation == GTK_ORIENTATION_HORIZONTAL ? levels + side : MAX(levels, side);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KbStrip *self = KB_STRIP(widget);
    int side = MAX(least_size(self->side, GTK_ORIENTATION_HORIZONTAL),
                   MIN(width * SIDE_PERCENT / 100, WIDEST_SIDE));

    gtk_widget_size_allocate(self->levels, &(GtkAllocation){0, 0, width - side, height}, -1);
    gtk_widget_size_allocate(self->side, &(GtkAllocation){width - side, 0, side, height}, -1);
}

static void show_mode(KbStrip *self)
{
    gboolean testing = !kb_session_is_in(self->session, KB_MODE_EDITING);

    gtk_button_set_label(self->test_button, testing ? _("Edit") : _("Test"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->test_button),
                                   testing ? "win.edit-game" : "win.restart-level");
}

KbStrip *kb_strip_new(KbSession *session)
{
    KbStrip *self = g_object_new(KB_TYPE_STRIP, "visible", FALSE, NULL);

    self->session = g_object_ref(session);
    self->levels = GTK_WIDGET(kb_level_grid_new(session, GTK_ORIENTATION_HORIZONTAL));
    gtk_box_prepend(GTK_BOX(self), self->levels);
    kb_connect(session, "notify::mode", show_mode, self);
    show_mode(self);
    return self;
}

static void finalize(GObject *object)
{
    KbStrip *self = KB_STRIP(object);

    g_object_unref(self->session);
    G_OBJECT_CLASS(kb_strip_parent_class)->finalize(object);
}

static void kb_strip_class_init(KbStripClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(KB_TYPE_FAULT_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/kyebox/Kyebox/strip.ui");
    gtk_widget_class_bind_template_child(widget_class, KbStrip, side);
    gtk_widget_class_bind_template_child(widget_class, KbStrip, faults);
    gtk_widget_class_bind_template_child(widget_class, KbStrip, test_button);
}

static void kb_strip_init(KbStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(NULL, measure, allocate));
}
