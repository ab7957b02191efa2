#include "placement.h"

#include "core/model/geometry.h"
#include "session/settings.h"

/* What a desktop is likely to keep for its own bars. */
#define PANELS_HEIGHT 70

/* How much taller a window could be, and still fit on its screen. */
static int room_to_grow(GtkWindow *window)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface)
                : NULL;
    GdkRectangle screen = {0};

    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    return screen.height - PANELS_HEIGHT - gtk_widget_get_height(GTK_WIDGET(window));
}

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>

#define GAP 8

static GdkSurface *x11_surface(GtkWindow *window)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));

    return GDK_IS_X11_SURFACE(surface) ? surface : NULL;
}

static GdkRectangle bounds_of(GdkSurface *surface)
{
    Display *display = GDK_SURFACE_XDISPLAY(surface);
    XWindowAttributes attributes;

    /* From the server, since GTK learns a new window's size only after its first frame. */
    XGetWindowAttributes(display, GDK_SURFACE_XID(surface), &attributes);

    GdkRectangle bounds = {0, 0, attributes.width, attributes.height};
    Window child = None;

    XTranslateCoordinates(display, GDK_SURFACE_XID(surface), DefaultRootWindow(display), 0, 0,
                          &bounds.x, &bounds.y, &child);
    return bounds;
}

static GdkRectangle workarea_around(GdkSurface *surface)
{
    GdkMonitor *monitor =
        gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface);
    int scale = gdk_surface_get_scale_factor(surface);
    GdkRectangle area = {0, 0, G_MAXINT16, G_MAXINT16};

    if (monitor)
        gdk_x11_monitor_get_workarea(monitor, &area);
    return (GdkRectangle){area.x * scale, area.y * scale, area.width * scale, area.height * scale};
}

static void move_within(GdkSurface *surface, GdkRectangle screen, int x, int y)
{
    GdkRectangle size = bounds_of(surface);

    XMoveWindow(GDK_SURFACE_XDISPLAY(surface), GDK_SURFACE_XID(surface),
                MAX(screen.x, MIN(x, screen.x + screen.width - size.width)),
                MAX(screen.y, MIN(y, screen.y + screen.height - size.height)));
}

void kb_place_remember(GtkWindow *palette, GtkWindow *owner)
{
    if (!x11_surface(palette) || !x11_surface(owner))
        return;

    GdkRectangle ours = bounds_of(x11_surface(palette));
    GdkRectangle theirs = bounds_of(x11_surface(owner));

    g_settings_set(kb_settings(), "toolbox-place", "m(ii)", TRUE, ours.x - theirs.x,
                   ours.y - theirs.y);
}

void kb_place_restore(GtkWindow *palette, GtkWindow *owner)
{
    if (!x11_surface(palette) || !x11_surface(owner))
        return;

    GdkRectangle screen = workarea_around(x11_surface(owner));
    GdkRectangle board = bounds_of(x11_surface(owner));
    int needed = bounds_of(x11_surface(palette)).width + GAP;
    int shortage = board.x + board.width + needed - (screen.x + screen.width);
    int x = board.x + board.width + GAP;
    gboolean is_known = FALSE;
    Point offset = {0};

    g_settings_get(kb_settings(), "toolbox-place", "m(ii)", &is_known, &offset.x, &offset.y);

    /* One that was left on the right-hand edge stays there, and is still given room. */
    if (is_known && offset.x != board.width + GAP) {
        x = board.x + offset.x;
    } else if (shortage > 0 && board.x - screen.x >= needed) {
        x = board.x - needed;
    } else if (shortage > 0 && !gtk_window_is_maximized(owner) &&
               !gtk_window_is_fullscreen(owner)) {
        move_within(x11_surface(owner), screen, board.x - shortage, board.y); /* to make room */
    }
    move_within(x11_surface(palette), screen, x, board.y + offset.y);
}

/* Moves a window up, if growing by this much would take it off the bottom of the screen. */
static void make_room_below(GtkWindow *window, int growth)
{
    GdkSurface *surface = x11_surface(window);

    if (!surface)
        return;

    GdkRectangle screen = workarea_around(surface);
    GdkRectangle bounds = bounds_of(surface);

    screen.height -= growth * gdk_surface_get_scale_factor(surface);
    if (bounds.y + bounds.height > screen.y + screen.height)
        move_within(surface, screen, bounds.x, bounds.y);
}

#else

static void make_room_below(GtkWindow *window, int growth)
{
}

void kb_place_remember(GtkWindow *palette, GtkWindow *owner)
{
}

void kb_place_restore(GtkWindow *palette, GtkWindow *owner)
{
}

#endif

void kb_bar_set_shown(KbBar *bar, gboolean shown)
{
    if (!bar->widget || shown == gtk_widget_get_visible(bar->widget))
        return;

    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(bar->widget));
    int width = 0;
    int height = 0;
    int change = -bar->growth;

    gtk_widget_set_visible(bar->widget, shown);
    gtk_window_get_default_size(window, &width, &height);
    if (height <= 0 || gtk_window_is_maximized(window) || gtk_window_is_fullscreen(window))
        return;
    if (shown) {
        gtk_widget_measure(bar->widget, GTK_ORIENTATION_VERTICAL, -1, &change, NULL, NULL, NULL);
        change = CLAMP(room_to_grow(window), 0, change);
    }
    bar->growth += change;
    gtk_window_set_default_size(window, width, height + change);
    if (shown)
        make_room_below(window, change);
}
