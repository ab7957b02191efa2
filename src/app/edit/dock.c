#include "dock.h"

#include <glib/gi18n.h>

#include "app/desktop/placement.h"
#include "app/widgets/screen.h"
#include "palette.h"
#include "session/settings.h"
#include "session/signals.h"

/* The window's title and menus, and the dock's own bar. */
#define BARS_HEIGHT 66

struct _KbDock {
    GtkBox parent;
    GtkWindow *window;
    GtkWidget *home;
    GtkEventController *palette_keys;
    KbToolbox *toolbox;
    KbPalette *palette; /* NULL unless the toolbox is in it */
    gboolean floats;
    gboolean is_placing;
    gboolean is_palette_due;    /* it has waited for the window to be drawn */
    int window_width;           /* before it grew for the dock */
    graphene_point_t drag_grip; /* where its bar was picked up */
    gboolean is_drag_refused;
};

static KbDock *palette_holder;
static guint activity_signal;

G_DEFINE_FINAL_TYPE(KbDock, kb_dock, GTK_TYPE_BOX)

static gboolean is_docked(KbDock *self)
{
    return self->toolbox && gtk_widget_get_parent(GTK_WIDGET(self->toolbox)) == GTK_WIDGET(self);
}

static gboolean fits_beside_window(KbDock *self)
{
    int width = 0;

    gtk_widget_measure(GTK_WIDGET(self->toolbox), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width,
                       NULL, NULL);
    if (!is_docked(self))
        self->window_width = kb_planned_size(self->window).width;
    return kb_can_place_beside(self->window, self->window_width + width);
}

static gboolean wants_to_float(KbDock *self)
{
    g_autofree char *choice = g_settings_get_string(kb_settings(), "toolbox-position");
    gboolean fits = fits_beside_window(self);

    return g_str_equal(choice, "automatic") ? fits : g_str_equal(choice, "floating");
}

/* Whether no other window of its kind has been used since. */
static gboolean is_in_front(GtkWindow *window)
{
    GList *link = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));

    while (link && G_OBJECT_TYPE(link->data) != G_OBJECT_TYPE(window))
        link = link->next;
    return link && link->data == window;
}

static void on_palette_activity(KbDock *self)
{
    g_signal_emit(self, activity_signal, 0);
}

static void put_back(KbDock *self)
{
    kb_dock_return_keyboard(self);
    g_settings_set_string(kb_settings(), "toolbox-position", "docked");
}

static void leave_palette(KbDock *self)
{
    KbPalette *palette = g_steal_pointer(&self->palette);

    if (!palette)
        return;
    palette_holder = NULL;
    g_signal_handlers_disconnect_by_data(palette, self);
    gtk_widget_remove_controller(GTK_WIDGET(palette), self->palette_keys);
    kb_palette_give_up(palette);
    on_palette_activity(self);
}

static void enter_palette(KbDock *self)
{
    if (self->palette)
        return;
    if (palette_holder)
        leave_palette(palette_holder);
    palette_holder = self;
    self->palette =
        kb_palette_take(GTK_APPLICATION_WINDOW(self->window), GTK_WIDGET(self->toolbox));
    gtk_widget_add_controller(GTK_WIDGET(self->palette), g_object_ref(self->palette_keys));
    kb_connect(self->palette, "notify::is-active", on_palette_activity, self);
    kb_connect(self->palette, "put-back", put_back, self);
}

static void undock(KbDock *self)
{
    if (!is_docked(self))
        return;
    if (kb_dock_has_keyboard(self))
        kb_dock_return_keyboard(self);
    gtk_box_remove(GTK_BOX(self), GTK_WIDGET(self->toolbox));
}

static void place_toolbox(KbDock *self);

static gboolean on_palette_due(gpointer data)
{
    KbDock *self = data;

    self->is_palette_due = TRUE;
    place_toolbox(self);
    self->is_palette_due = FALSE;
    return G_SOURCE_REMOVE;
}

/* To open a new window in the same breath as the editor would hold everything up for too long. */
static void enter_palette_soon(KbDock *self)
{
    if (kb_palette_exists() || self->is_palette_due)
        enter_palette(self);
    else
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, on_palette_due, g_object_ref(self),
                        g_object_unref);
}

static void place_toolbox(KbDock *self)
{
    gboolean is_shown = self->toolbox && g_settings_get_boolean(kb_settings(), "show-toolbox");

    /* Opening the palette changes the active window, which leads here again. */
    if (self->is_placing)
        return;
    self->is_placing = TRUE;
    if (is_shown && !self->floats) {
        leave_palette(self);
        if (!is_docked(self))
            gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->toolbox));
    } else {
        undock(self);
        if (is_shown && gtk_widget_get_mapped(GTK_WIDGET(self->window)) &&
            is_in_front(self->window))
            enter_palette_soon(self);
        else
            leave_palette(self);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), is_docked(self));
    self->is_placing = FALSE;
}

static void choose_place(KbDock *self)
{
    self->floats = self->toolbox && wants_to_float(self);
    place_toolbox(self);
}

/* Where it would float anyway, it may go on docking by itself when the window is maximised. */
static void tear_off(KbDock *self)
{
    g_settings_set_string(kb_settings(), "toolbox-position",
                          fits_beside_window(self) ? "automatic" : "floating");
    choose_place(self);
}

static void on_toolbox_clicked(KbDock *self)
{
    kb_dock_return_keyboard(self);
}

void kb_dock_set_toolbox(KbDock *self, KbToolbox *toolbox)
{
    if (toolbox == self->toolbox)
        return;
    undock(self);
    leave_palette(self);
    if (self->toolbox)
        g_signal_handlers_disconnect_by_data(self->toolbox, self);
    g_set_object(&self->toolbox, toolbox);
    if (toolbox) {
        kb_toolbox_fit(toolbox, kb_room_on_screen().height - BARS_HEIGHT);
        kb_connect(toolbox, "clicked", on_toolbox_clicked, self);
    }
    choose_place(self);
}

gboolean kb_dock_palette_is_active(KbDock *self)
{
    return self->palette && gtk_window_is_active(GTK_WINDOW(self->palette));
}

gboolean kb_dock_has_keyboard(KbDock *self)
{
    return self->palette ? kb_palette_has_keyboard(self->palette)
                         : gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
}

void kb_dock_take_keyboard(KbDock *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self->toolbox));

    if (!root)
        return;
    kb_toolbox_focus_item(self->toolbox);
    gtk_window_set_focus_visible(GTK_WINDOW(root), TRUE);
    if (self->palette)
        kb_palette_take_keyboard(self->palette);
}

void kb_dock_return_keyboard(KbDock *self)
{
    gtk_widget_grab_focus(self->home);
    if (self->palette)
        kb_palette_return_keyboard(self->palette);
}

/* Tearing off is a drag that nothing accepts, since only a drag's picture can follow the pointer
 * out of the window on every desktop. Dropped on the dock again, it stays. */

static GdkContentProvider *on_drag_prepare(KbDock *self, double x, double y, GtkDragSource *source)
{
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(GTK_WIDGET(self));
    g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);

    self->is_drag_refused = FALSE;
    graphene_point_init(&self->drag_grip, (float)x, (float)y);
    gtk_drag_source_set_icon(source, still, (int)x, (int)y);
    return gdk_content_provider_new_typed(KB_TYPE_DOCK, self);
}

static gboolean on_drag_cancel(KbDock *self, GdkDrag *drag, GdkDragCancelReason reason)
{
    self->is_drag_refused = reason != GDK_DRAG_CANCEL_USER_CANCELLED;
    return self->is_drag_refused; /* which stops the picture from flying back */
}

static void on_drag_end(KbDock *self)
{
    if (!self->is_drag_refused || !is_docked(self))
        return;
    kb_place_at_pointer(self->window, self->drag_grip);
    tear_off(self);
}

static gboolean on_drop(void)
{
    return TRUE;
}

static gboolean on_key_pressed(KbDock *self, guint keyval)
{
    if (keyval == GDK_KEY_Escape)
        kb_dock_return_keyboard(self);
    return keyval == GDK_KEY_Escape;
}

KbDock *kb_dock_new(GtkWidget *home, GtkEventController *palette_keys)
{
    KbDock *self = g_object_new(KB_TYPE_DOCK, "orientation", GTK_ORIENTATION_VERTICAL, "visible",
                                FALSE, "hexpand", FALSE, NULL);

    self->window = GTK_WINDOW(gtk_widget_get_root(home));
    self->home = home;
    self->palette_keys = palette_keys;
    kb_connect(kb_settings(), "changed::show-toolbox", choose_place, self);
    kb_connect(kb_settings(), "changed::toolbox-position", choose_place, self);
    kb_connect(g_application_get_default(), "notify::active-window", place_toolbox, self);
    kb_connect(self->window, "notify::maximized", choose_place, self);
    kb_connect(self->window, "notify::fullscreened", choose_place, self);
    g_signal_connect_object(self->window, "map", G_CALLBACK(place_toolbox), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return self;
}

static void finalize(GObject *object)
{
    g_object_unref(KB_DOCK(object)->palette_keys);
    G_OBJECT_CLASS(kb_dock_parent_class)->finalize(object);
}

static void kb_dock_class_init(KbDockClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    activity_signal = kb_signal_new(class, "activity-changed");
}

static void kb_dock_init(KbDock *self)
{
    GtkWidget *zoom = NULL;
    GtkWidget *bar = kb_palette_bar_new(_("Tear the Toolbox Off"), &zoom);
    GtkDragSource *source = gtk_drag_source_new();
    GtkDropTarget *target = gtk_drop_target_new(KB_TYPE_DOCK, GDK_ACTION_MOVE);
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    kb_connect(zoom, "clicked", tear_off, self);
    kb_connect(source, "prepare", on_drag_prepare, self);
    kb_connect(source, "drag-cancel", on_drag_cancel, self);
    kb_connect(source, "drag-end", on_drag_end, self);
    kb_connect(target, "drop", on_drop, self);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    gtk_widget_add_controller(bar, GTK_EVENT_CONTROLLER(source));
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_set_cursor_from_name(bar, "grab");
    gtk_widget_add_css_class(GTK_WIDGET(self), "dock");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Toolbox"), -1);
    gtk_box_append(GTK_BOX(self), bar);
}
