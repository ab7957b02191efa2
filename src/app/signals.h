/* The two idioms of GObject signals that the app uses throughout. */
#pragma once

#include <glib-object.h>

/* The handler gets `self` first and the emitter last, and is dropped when `self` goes. */
#define kb_connect(emitter, signal, handler, self)                                                 \
    g_signal_connect_object(emitter, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED)

/* A signal that only says that something happened. */
static inline guint kb_signal_new(gpointer class, const char *name)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 0);
}
