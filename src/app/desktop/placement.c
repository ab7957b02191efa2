#include "placement.h"

#include "app/widgets/screen.h"
#include "core/model/geometry.h"
#include "session/settings.h"

#define SMALL_SCREEN_HEIGHT 800

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>

#define GAP 8

static Point last_placed; /* where the palette was put, on the screen */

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

static Point move_within(GdkSurface *surface, GdkRectangle screen, int x, int y)
{
    GdkRectangle size = bounds_of(surface);
    Point to = {MAX(screen.x, MIN(x, screen.x + screen.width - size.width)),
                MAX(screen.y, MIN(y, screen.y + screen.height - size.height))};

    XMoveWindow(GDK_SURFACE_XDISPLAY(surface), GDK_SURFACE_XID(surface), to.x, to.y);
    return to;
}

static gboolean can_move(GtkWindow *window)
{
    return GDK_IS_X11_DISPLAY(gtk_widget_get_display(GTK_WIDGET(window)));
}

void kb_place_at_pointer(GtkWindow *owner, graphene_point_t grip)
{
    GdkSurface *surface = x11_surface(owner);
    Window unused_window = None;
    int unused = 0;
    guint buttons = 0;
    Point at = {0};

    if (!surface)
        return;

    int scale = gdk_surface_get_scale_factor(surface);

    XQueryPointer(GDK_SURFACE_XDISPLAY(surface), GDK_SURFACE_XID(surface), &unused_window,
                  &unused_window, &unused, &unused, &at.x, &at.y, &buttons);
    g_settings_set(kb_settings(), "toolbox-place", "m(ii)", TRUE, at.x - (int)grip.x * scale,
                   at.y - (int)grip.y * scale);
}

void kb_place_remember(GtkWindow *palette, GtkWindow *owner)
{
    if (!x11_surface(palette) || !x11_surface(owner))
        return;

    GdkRectangle ours = bounds_of(x11_surface(palette));
    GdkRectangle theirs = bounds_of(x11_surface(owner));

    /* Only the user's choice is kept. The owner may have moved, or grown, since it was placed. */
    if (point_equal((Point){ours.x, ours.y}, last_placed))
        return;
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
    last_placed = move_within(x11_surface(palette), screen, x, board.y + offset.y);
}

/* Moves a window, if it would be off the screen at this size. */
static void keep_on_screen(GtkWindow *window, int width, int height)
{
    GdkSurface *surface = x11_surface(window);

    if (!surface)
        return;

    int scale = gdk_surface_get_scale_factor(surface);
    GdkRectangle screen = workarea_around(surface);
    GdkRectangle bounds = bounds_of(surface);
    int x = MIN(bounds.x, screen.x + screen.width - (width + GAP) * scale);
    int y = MIN(bounds.y, screen.y + screen.height - (height + GAP) * scale);

    if (x != bounds.x || y != bounds.y)
        XMoveWindow(GDK_SURFACE_XDISPLAY(surface), GDK_SURFACE_XID(surface), MAX(x, screen.x),
                    MAX(y, screen.y));
}

#else

static gboolean can_move(GtkWindow *window)
{
    return FALSE;
}

static void keep_on_screen(GtkWindow *window, int width, int height)
{
}

void kb_place_at_pointer(GtkWindow *owner, graphene_point_t grip)
{
}

void kb_place_remember(GtkWindow *palette, GtkWindow *owner)
{
}

void kb_place_restore(GtkWindow *palette, GtkWindow *owner)
{
}

#endif

static gboolean fills_screen(GtkWindow *window)
{
    return gtk_window_is_maximized(window) || gtk_window_is_fullscreen(window);
}

gboolean kb_can_place_beside(GtkWindow *owner, int width_of_both)
{
    return can_move(owner) && !fills_screen(owner) && width_of_both <= kb_room_around(owner).width;
}

void kb_grow(GtkWindow *window, KbGrowth *growth, GtkRequisition extra, GtkRequisition least)
{
    GtkRequisition room = kb_room_around(window);
    GtkRequisition own = {0};

    if (growth->has_maximized && !least.width && !least.height) {
        growth->has_maximized = FALSE;
        gtk_window_unmaximize(window);

        /* If the compositor was slow to maximise it, GTK has remembered a size in between. */
        gtk_window_set_default_size(window, growth->former_size.width, growth->former_size.height);
    }
    gtk_window_get_default_size(window, &own.width, &own.height);
    if (own.height <= 0 || fills_screen(window) || growth->has_maximized)
        return;
    own = (GtkRequisition){own.width - growth->width, own.height - growth->height};
    if (!can_move(window)) {
        extra = (GtkRequisition){0};
        if (room.height < SMALL_SCREEN_HEIGHT &&
            (least.width > own.width || least.height > own.height)) {
            growth->has_maximized = TRUE;
            growth->former_size = own;
            gtk_window_maximize(window);
            return;
        }
    }

    int width = MAX(own.width, MIN(MAX(own.width + extra.width, least.width), room.width));
    int height = MAX(own.height, MIN(MAX(own.height + extra.height, least.height), room.height));

    if (width - own.width > growth->width || height - own.height > growth->height)
        keep_on_screen(window, width, height);
    *growth = (KbGrowth){width - own.width, height - own.height};
    gtk_window_set_default_size(window, width, height);
}
