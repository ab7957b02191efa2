#include "find-field.h"

#include <glib/gi18n.h>

#include "core/edit/item-choice.h"
#include "session/signals.h"

#define LONGEST_SEARCH 60

struct _KbFindField {
    GtkEntry parent;
    const Game *game;
    GPtrArray *matches;
    guint current;
    GtkEventController *window_keys; /* the window's, while the field is mapped */
};

static guint found_signal, done_signal;

G_DEFINE_FINAL_TYPE(KbFindField, kb_find_field, GTK_TYPE_ENTRY)

GPtrArray *kb_find_field_get_matches(KbFindField *self)
{
    return self->matches;
}

static void take_match(KbFindField *self, int step)
{
    if (!self->matches || self->matches->len == 0)
        return;
    self->current = (self->current + self->matches->len + step) % self->matches->len;

    const Item *item = self->matches->pdata[self->current];

    gtk_widget_activate_action(GTK_WIDGET(self), "win.item", "i", (int)(item - self->game->items));
}

static void on_changed(KbFindField *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self));

    g_clear_pointer(&self->matches, g_ptr_array_unref);
    self->matches = *text ? items_search(self->game, text) : NULL;
    self->current = 0;
    take_match(self, 0);
    g_signal_emit(self, found_signal, 0);
}

static void clear(KbFindField *self)
{
    if (self->matches)
        gtk_editable_set_text(GTK_EDITABLE(self), "");
}

static void finish(KbFindField *self)
{
    clear(self);
    g_signal_emit(self, done_signal, 0);
}

/* The window's shortcuts come before the focus, and most letters are the shortcuts of tools. */
static gboolean on_window_key(KbFindField *self, guint keyval, guint keycode, GdkModifierType held)
{
    GtkWidget *text = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self)));

    if (!gtk_widget_is_focus(text))
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
        take_match(self, keyval == GDK_KEY_Up ? -1 : 1);
    else if (keyval == GDK_KEY_Escape)
        finish(self);
    else
        return gtk_event_controller_key_forward(GTK_EVENT_CONTROLLER_KEY(self->window_keys), text);
    return GDK_EVENT_STOP;
}

static void map(GtkWidget *widget)
{
    KbFindField *self = KB_FIND_FIELD(widget);

    GTK_WIDGET_CLASS(kb_find_field_parent_class)->map(widget);
    self->window_keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->window_keys, GTK_PHASE_CAPTURE);
    kb_connect(self->window_keys, "key-pressed", on_window_key, self);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(widget)), self->window_keys);
}

static void unmap(GtkWidget *widget)
{
    GtkEventController *keys = g_steal_pointer(&KB_FIND_FIELD(widget)->window_keys);

    gtk_widget_remove_controller(gtk_event_controller_get_widget(keys), keys);
    GTK_WIDGET_CLASS(kb_find_field_parent_class)->unmap(widget);
}

KbFindField *kb_find_field_new(const Game *game)
{
    KbFindField *self = g_object_new(
        KB_TYPE_FIND_FIELD, "placeholder-text", _("Find (/)"), "width-chars", 1, "max-width-chars",
        1, "max-length", LONGEST_SEARCH, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

    self->game = game;
    return self;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&KB_FIND_FIELD(object)->matches, g_ptr_array_unref);
    G_OBJECT_CLASS(kb_find_field_parent_class)->finalize(object);
}

static void kb_find_field_class_init(KbFindFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->map = map;
    GTK_WIDGET_CLASS(class)->unmap = unmap;
    found_signal = kb_signal_new(class, "found");
    done_signal = kb_signal_new(class, "done");
}

static void kb_find_field_init(KbFindField *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Find Piece"), -1);
    g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(finish), NULL);
    kb_connect(focus, "leave", clear, self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
