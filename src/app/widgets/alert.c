#include "alert.h"

#include <glib/gi18n.h>

#include "core/model/text.h"
#include "label.h"
#include "panel.h"
#include "screen.h"

/* A heading longer than this is cut, and a text scrolls, so the buttons stay on the screen. */
enum {
    LONGEST_HEADING = 200,
    LONGEST_UNSCROLLED_TEXT = 500,
    LONGEST_LABEL = 2000,
    SCROLLED_TEXT_HEIGHT = 220,
};

typedef struct {
    GtkBox *icon_place, *column, *controls, *buttons;
    GtkLabel *heading, *text;
    gboolean has_choices;
    gboolean is_closing;
} KbAlertPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(KbAlert, kb_alert, GTK_TYPE_WINDOW)

static KbAlertPrivate *parts_of(KbAlert *self)
{
    return kb_alert_get_instance_private(self);
}

void kb_alert_answer(KbAlert *self, KbAnswer answer)
{
    KbAlertClass *class = KB_ALERT_GET_CLASS(self);

    if (parts_of(self)->is_closing ||
        (answer == KB_ANSWER_ACCEPT && class->can_accept && !class->can_accept(self)))
        return;

    g_autoptr(KbAlert) kept = g_object_ref(self); /* the answer may close the parent too */

    parts_of(self)->is_closing = TRUE;
    gtk_widget_set_visible(GTK_WIDGET(kept), FALSE);
    gtk_window_set_transient_for(GTK_WINDOW(kept), NULL);
    if (class->answered)
        class->answered(kept, answer);
    kb_destroy_window(GTK_WINDOW(kept));
}

void kb_alert_dismiss(KbAlert *self)
{
    if (!parts_of(self)->is_closing)
        kb_destroy_window(GTK_WINDOW(self));
}

static void on_answer_action(GtkWidget *widget, const char *name, GVariant *answer)
{
    kb_alert_answer(KB_ALERT(widget), g_variant_get_int32(answer));
}

static gboolean close_request(GtkWindow *window)
{
    kb_alert_answer(KB_ALERT(window), KB_ANSWER_CANCEL);
    return GDK_EVENT_STOP;
}

void kb_alert_set_icon(KbAlert *self, GtkWidget *icon)
{
    GtkWidget *old = gtk_widget_get_first_child(GTK_WIDGET(parts_of(self)->icon_place));

    if (old)
        gtk_box_remove(parts_of(self)->icon_place, old);
    gtk_box_append(parts_of(self)->icon_place, icon);
}

void kb_alert_set_text(KbAlert *self, const char *text)
{
    kb_label_show(parts_of(self)->text, text ? text : "", LONGEST_LABEL);
    gtk_widget_set_visible(GTK_WIDGET(parts_of(self)->text), text && *text);
}

gpointer kb_alert_new_of_type(GType type, KbAlertKind kind, const char *heading, const char *text)
{
    g_autofree char *short_heading = kb_text_for_display(heading, LONGEST_HEADING);
    gboolean is_long = text && text_is_longer_than(text, LONGEST_UNSCROLLED_TEXT);
    KbAlert *self = g_object_new(type, "title", short_heading, NULL);

    kb_alert_set_icon(self, kb_alert_icon_new(kind));
    gtk_label_set_text(parts_of(self)->heading, short_heading);
    kb_alert_set_text(self, is_long ? NULL : text);
    if (is_long)
        gtk_box_insert_child_after(parts_of(self)->column,
                                   kb_long_text_new(text, SCROLLED_TEXT_HEIGHT),
                                   GTK_WIDGET(parts_of(self)->heading));
    return self;
}

KbAlert *kb_alert_new(KbAlertKind kind, const char *heading, const char *text)
{
    return kb_alert_new_of_type(KB_TYPE_ALERT, kind, heading, text);
}

void kb_alert_add_control(KbAlert *self, GtkWidget *control)
{
    gtk_box_append(parts_of(self)->controls, control);
    gtk_widget_set_visible(GTK_WIDGET(parts_of(self)->controls), TRUE);
}

void kb_alert_add_choice(KbAlert *self, GtkWidget *button)
{
    kb_alert_add_control(self, button);
    parts_of(self)->has_choices = TRUE;
    gtk_widget_add_css_class(button, "choice");
    if (!gtk_window_get_focus(GTK_WINDOW(self)))
        gtk_window_set_focus(GTK_WINDOW(self), button);
}

void kb_alert_add_button(KbAlert *self, const char *label, KbAnswer answer)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    gtk_box_append(parts_of(self)->buttons, button);
    gtk_widget_set_visible(GTK_WIDGET(parts_of(self)->buttons), TRUE);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", answer);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "alert.answer");
    if (answer == KB_ANSWER_ACCEPT)
        gtk_window_set_default_widget(GTK_WINDOW(self), button);
}

void kb_alert_present(KbAlert *self, GtkWindow *parent)
{
    GtkWindow *window = GTK_WINDOW(self);

    if (!parts_of(self)->has_choices &&
        !gtk_widget_get_visible(GTK_WIDGET(parts_of(self)->buttons)))
        kb_alert_add_button(self, _("OK"), KB_ANSWER_ACCEPT);
    if (!gtk_window_get_focus(window))
        gtk_window_set_focus(window, gtk_window_get_default_widget(window));
    gtk_window_set_transient_for(window, parent);
    kb_scroll_if_too_large(window);
    gtk_window_present(window);
    if (parts_of(self)->has_choices)
        gtk_window_set_focus_visible(window, TRUE);
}

static void kb_alert_class_init(KbAlertClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    GTK_WINDOW_CLASS(class)->close_request = close_request;
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/kyebox/Kyebox/alert.ui");
    gtk_widget_class_bind_template_child_private(widget_class, KbAlert, icon_place);
    gtk_widget_class_bind_template_child_private(widget_class, KbAlert, column);
    gtk_widget_class_bind_template_child_private(widget_class, KbAlert, heading);
    gtk_widget_class_bind_template_child_private(widget_class, KbAlert, text);
    gtk_widget_class_bind_template_child_private(widget_class, KbAlert, controls);
    gtk_widget_class_bind_template_child_private(widget_class, KbAlert, buttons);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
    gtk_widget_class_install_action(widget_class, "alert.answer", "i", on_answer_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_q, GDK_CONTROL_MASK, kb_quit_shortcut, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_End, GDK_CONTROL_MASK, kb_quit_shortcut,
                                 NULL);
}

static void kb_alert_init(KbAlert *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
