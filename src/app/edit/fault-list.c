#include "fault-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/label.h"
#include "core/edit/faults.h"
#include "session/signals.h"

#define MOST_FAULTS 50
#define LONGEST_FAULT 400
#define LEAST_CHARS 20

struct _KbFaultList {
    GtkWidget parent;
    GtkWidget *frame, *list;
    GtkAdjustment *scroll;
    GtkStringList *faults;
    GStrv shown;
    GtkWidget *bar; /* apart from the frame, so that it runs the whole height */
    int line_height;
};

G_DEFINE_FINAL_TYPE(KbFaultList, kb_fault_list, GTK_TYPE_WIDGET)

void kb_fault_list_show(KbFaultList *self, const Problems *faults)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (guint i = 0, count = 0; i < problems_count(faults) && count < MOST_FAULTS; i++) {
        if (fault_is_repeat(faults, i))
            continue;

        g_autofree char *sentence = text_to_sentence(problems_get(faults, i)->text);

        g_strv_builder_add(builder, sentence);
        count++;
    }
    if (problems_count(faults) == 0)
        g_strv_builder_add(builder, _("No faults found."));

    g_auto(GStrv) lines = g_strv_builder_end(builder);

    if (self->shown && g_strv_equal((const char **)lines, (const char **)self->shown))
        return;
    gtk_string_list_splice(self->faults, 0, g_list_model_get_n_items(G_LIST_MODEL(self->faults)),
                           (const char **)lines);
    if (problems_count(faults) > 0)
        gtk_widget_add_css_class(GTK_WIDGET(self), "found");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), "found");
    g_strfreev(self->shown);
    self->shown = g_steal_pointer(&lines);
}

/* A font's own lines need not be a whole number of pixels apart. */
static void space_lines(KbFaultList *self, GtkWidget *label)
{
    g_autoptr(PangoAttrList) spacing = pango_attr_list_new();

    pango_attr_list_insert(spacing,
                           pango_attr_line_height_new_absolute(self->line_height * PANGO_SCALE));
    gtk_label_set_attributes(GTK_LABEL(label), spacing);
}

static void css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    KbFaultList *self = KB_FAULT_LIST(widget);
    int height = 0;

    GTK_WIDGET_CLASS(kb_fault_list_parent_class)->css_changed(widget, change);

    g_autoptr(PangoLayout) line = gtk_widget_create_pango_layout(widget, "n");

    pango_layout_get_pixel_size(line, NULL, &height);
    if (!self->frame || height < 1 || height == self->line_height)
        return;
    self->line_height = height;
    for (GtkWidget *row = gtk_widget_get_first_child(self->list); row;
         row = gtk_widget_get_next_sibling(row)) {
        if (GTK_IS_LABEL(gtk_widget_get_first_child(row)))
            space_lines(self, gtk_widget_get_first_child(row));
    }
}

static void bind_row(KbFaultList *self, GtkListItem *row)
{
    g_autofree char *text = kb_text_for_display(
        gtk_string_object_get_string(gtk_list_item_get_item(row)), LONGEST_FAULT);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0,
                                    "wrap", TRUE, "width-chars", LEAST_CHARS, NULL);

    space_lines(self, label);
    gtk_list_item_set_child(row, label);
}

static void snap_to_line(KbFaultList *self)
{
    double lines = round(gtk_adjustment_get_value(self->scroll) / self->line_height);

    gtk_adjustment_set_value(self->scroll, lines * self->line_height);
}

/* GTK's step is a tenth of the view, which would snap back to where it was. */
static void step_by_lines(KbFaultList *self)
{
    gtk_adjustment_set_step_increment(self->scroll, self->line_height);
}

static gboolean scroll_by_lines(KbFaultList *self, double dx, double dy)
{
    gtk_adjustment_set_value(self->scroll,
                             gtk_adjustment_get_value(self->scroll) + dy * self->line_height);
    return GDK_EVENT_STOP;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    int frame = 0;
    int bar = 0;

    gtk_widget_measure(KB_FAULT_LIST(widget)->frame, orientation, -1, &frame, NULL, NULL, NULL);
    gtk_widget_measure(KB_FAULT_LIST(widget)->bar, orientation, -1, &bar, NULL, NULL, NULL);
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? frame + bar : MAX(frame, bar);
    *natural = *minimum;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KbFaultList *self = KB_FAULT_LIST(widget);
    int least = 0;
    int bar = 0;

    gtk_widget_measure(self->bar, GTK_ORIENTATION_HORIZONTAL, -1, &bar, NULL, NULL, NULL);
    width -= bar;
    gtk_widget_measure(self->frame, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);

    int used = MAX(least, height - height % self->line_height);

    gtk_widget_size_allocate(self->frame, &(GtkAllocation){0, (height - used) / 2, width, used},
                             -1);

    /* Last, since laying out the list moves its thumb. */
    gtk_widget_size_allocate(self->bar, &(GtkAllocation){width, 0, bar, height}, -1);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&KB_FAULT_LIST(object)->frame, gtk_widget_unparent);
    g_clear_pointer(&KB_FAULT_LIST(object)->bar, gtk_widget_unparent);
    g_clear_pointer(&KB_FAULT_LIST(object)->shown, g_strfreev);
    G_OBJECT_CLASS(kb_fault_list_parent_class)->dispose(object);
}

static void kb_fault_list_class_init(KbFaultListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->css_changed = css_changed;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "faultlist");
}

static void kb_fault_list_init(KbFaultList *self)
{
    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    self->line_height = 1;
    self->faults = gtk_string_list_new(NULL);
    kb_connect(factory, "bind", bind_row, self);
    self->list = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->faults))), factory);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Faults"), -1);
    self->frame = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                               GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
    self->scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->frame));
    gtk_widget_add_css_class(GTK_WIDGET(self), "view");
    gtk_widget_add_css_class(GTK_WIDGET(self), "frame");
    gtk_widget_set_parent(self->frame, GTK_WIDGET(self));
    self->bar = gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, self->scroll);
    gtk_widget_set_parent(self->bar, GTK_WIDGET(self));
    gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
    kb_connect(wheel, "scroll", scroll_by_lines, self);
    kb_connect(self->scroll, "changed", step_by_lines, self);
    kb_connect(self->scroll, "value-changed", snap_to_line, self);
    gtk_widget_add_controller(GTK_WIDGET(self), wheel);
}
