#include "display-loss.h"

#include <gtk/gtk.h>

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>

static void (*pending_rescue)(void);
static XIOErrorHandler gdk_handler;

static int on_connection_lost(Display *display)
{
    XSetIOErrorHandler(gdk_handler);
    pending_rescue();
    return gdk_handler(display);
}

void kb_on_display_lost(void (*rescue)(void))
{
    if (!GDK_IS_X11_DISPLAY(gdk_display_get_default()))
        return;
    pending_rescue = rescue;
    gdk_handler = XSetIOErrorHandler(on_connection_lost);
}

#else

void kb_on_display_lost(void (*rescue)(void))
{
}

#endif
