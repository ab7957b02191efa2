#include "stepper.h"

#include <glib/gi18n.h>

#include "session/signals.h"

#define VALUE_WIDTH 20 /* in characters */

struct _KbStepper {
    GtkButton parent;
    GtkLabel *name, *value;
    GStrv values;
    guint index;
};

static guint stepped_signal;

G_DEFINE_FINAL_TYPE(KbStepper, kb_stepper, GTK_TYPE_BUTTON)

static void show_value(KbStepper *self)
{
    const char *value = self->values[self->index];
    g_autofree char *spoken = g_strdup_printf(_("%s: %s"), gtk_label_get_text(self->name), value);

    gtk_label_set_text(self->value, value);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void kb_stepper_step(KbStepper *self, int by)
{
    guint count = g_strv_length(self->values);

    self->index = (self->index + count + by) % count;
    show_value(self);
    g_signal_emit(self, stepped_signal, 0);
}

guint kb_stepper_get_index(KbStepper *self)
{
    return self->index;
}

GtkWidget *kb_stepper_new(const char *name, GStrv values, guint index)
{
    KbStepper *self = g_object_new(KB_TYPE_STEPPER, NULL);

    self->values = values;
    self->index = index;
    gtk_label_set_text(self->name, name);
    show_value(self);
    return GTK_WIDGET(self);
}

static gboolean on_arrow_key(GtkWidget *widget, GVariant *by, gpointer data)
{
    kb_stepper_step(KB_STEPPER(widget), g_variant_get_int32(by));
    return GDK_EVENT_STOP;
}

static void clicked(GtkButton *button)
{
    kb_stepper_step(KB_STEPPER(button), 1);
}

/* The button would take the click for a step forward, unless it is claimed first. */
static void on_pressed(KbStepper *self, int count, double x, double y, GtkGesture *click)
{
    graphene_rect_t value;

    if (!gtk_widget_compute_bounds(GTK_WIDGET(self->value), GTK_WIDGET(self), &value) ||
        ABS(x - value.origin.x) > 2 * value.size.height)
        return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    kb_stepper_step(self, -1);
}

static void finalize(GObject *object)
{
    g_strfreev(KB_STEPPER(object)->values);
    G_OBJECT_CLASS(kb_stepper_parent_class)->finalize(object);
}

static void kb_stepper_class_init(KbStepperClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_BUTTON_CLASS(class)->clicked = clicked;
    stepped_signal = kb_signal_new(class, "stepped");
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Left, 0, on_arrow_key, "i", -1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Right, 0, on_arrow_key, "i", 1);
}

static void kb_stepper_init(KbStepper *self)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkGesture *click = gtk_gesture_click_new();

    self->name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL);
    self->value = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                               VALUE_WIDTH, "max-width-chars", VALUE_WIDTH, NULL);
    gtk_box_append(box, GTK_WIDGET(self->name));
    gtk_box_append(box, gtk_label_new("◀"));
    gtk_box_append(box, GTK_WIDGET(self->value));
    gtk_box_append(box, gtk_label_new("▶"));
    gtk_button_set_child(GTK_BUTTON(self), GTK_WIDGET(box));
    gtk_widget_add_css_class(GTK_WIDGET(self), "stepper");
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    kb_connect(click, "pressed", on_pressed, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
