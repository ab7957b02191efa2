#include "menu-tracking.h"

#include "animation.h"
#include "look.h"

#define ADOPTED_KEY "kb-menu-tracking"

/* The theme hides the highlight of a menu with this class, except under the pointer. */
#define UNCHOSEN "unchosen"

static void show_blink(gpointer item, int frame)
{
    kb_set_css_class(item, "blink-off", frame == 0);
    kb_set_css_class(item, "blink-on", frame == 1);
}

static void choose(gpointer data)
{
    g_autoptr(GtkWidget) item = data;

    show_blink(item, -1);
    if (gtk_widget_get_mapped(item))
        gtk_widget_activate(item);
}

static const KbAnimation blink = {2, 60, show_blink, choose};

static gboolean is_item(GtkWidget *widget)
{
    return g_str_equal(gtk_widget_get_css_name(widget), "modelbutton");
}

static gboolean has_submenu(GtkWidget *item)
{
    GtkWidget *child = gtk_widget_get_first_child(item);

    while (child && !GTK_IS_POPOVER(child))
        child = gtk_widget_get_next_sibling(child);
    return child != NULL;
}

/* NULL unless the event is on an item that can be chosen. */
static GtkWidget *find_command(GtkWidget *menu, GdkEvent *event)
{
    double x = 0;
    double y = 0;
    double left = 0;
    double top = 0;

    if (gdk_event_get_surface(event) != gtk_native_get_surface(GTK_NATIVE(menu)))
        return NULL;
    gdk_event_get_position(event, &x, &y);
    gtk_native_get_surface_transform(GTK_NATIVE(menu), &left, &top);

    GtkWidget *part = gtk_widget_pick(menu, x - left, y - top, GTK_PICK_DEFAULT);

    while (part && part != menu && !is_item(part))
        part = gtk_widget_get_parent(part);
    return part && part != menu && !has_submenu(part) ? part : NULL;
}

/* The item sees neither half of the click, since it would close the menu at once. */
static gboolean on_button(GtkWidget *menu, GdkEvent *event)
{
    GtkWidget *item =
        gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY ? find_command(menu, event) : NULL;

    if (!item || !kb_animations_are_wanted())
        return GDK_EVENT_PROPAGATE;
    if (gdk_event_get_event_type(event) == GDK_BUTTON_RELEASE)
        kb_animate(&blink, g_object_ref(item));
    return GDK_EVENT_STOP;
}

static void show_choice(GtkWidget *menu)
{
    gtk_widget_remove_css_class(menu, UNCHOSEN);
}

/* Down goes to the first item, which GTK is on already. Return must not run it unseen. */
static gboolean on_key(GtkWidget *menu, guint keyval)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(menu));

    if (!gtk_widget_has_css_class(menu, UNCHOSEN) || !focus ||
        gtk_widget_get_state_flags(focus) & GTK_STATE_FLAG_PRELIGHT)
        return GDK_EVENT_PROPAGATE;
    switch (keyval) {
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
    case GDK_KEY_Tab:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
        show_choice(menu);
        return GDK_EVENT_STOP;
    default:
        return GDK_EVENT_PROPAGATE;
    }
}

static gboolean on_event(GtkWidget *menu, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);

    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        return on_button(menu, event);
    return type == GDK_KEY_PRESS && on_key(menu, gdk_key_event_get_keyval(event));
}

static void adopt(GtkWidget *menu)
{
    GtkEventController *events = gtk_event_controller_legacy_new();

    g_object_set_data(G_OBJECT(menu), ADOPTED_KEY, events);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    kb_connect(events, "event", on_event, menu);
    gtk_widget_add_controller(menu, events);
    kb_connect(gtk_widget_get_root(menu), "notify::focus-widget", show_choice, menu);
}

static void on_any_show(GtkWidget *widget)
{
    if (!GTK_IS_POPOVER_MENU(widget) || !gtk_widget_get_root(widget))
        return;
    if (!g_object_get_data(G_OBJECT(widget), ADOPTED_KEY))
        adopt(widget);
    kb_set_css_class(widget, UNCHOSEN, kb_look_is_classic() && kb_pointer_was_used_last());
}

void kb_menu_tracking_start(void)
{
    kb_on_every_widget("show", on_any_show);
}
