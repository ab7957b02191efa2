/* The few idioms of GObject that the session and the app use throughout. */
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

/* A signal with one argument. */
static inline guint kb_signal_new_with(gpointer class, const char *name, GType argument)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 1, argument);
}

/* Properties that can only be read. */
#define KB_READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)

static inline GParamSpec *kb_boolean_property(const char *name)
{
    return g_param_spec_boolean(name, NULL, NULL, FALSE, KB_READ_ONLY);
}

static inline GParamSpec *kb_string_property(const char *name)
{
    return g_param_spec_string(name, NULL, NULL, NULL, KB_READ_ONLY);
}

static inline GParamSpec *kb_pointer_property(const char *name)
{
    return g_param_spec_pointer(name, NULL, NULL, KB_READ_ONLY);
}
