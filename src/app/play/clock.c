#include "clock.h"

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    return callback(data);
}

GSource *kb_clock_new(GSourceFunc on_ring, gpointer data)
{
    static GSourceFuncs functions = {.dispatch = dispatch};
    GSource *clock = g_source_new(&functions, sizeof(GSource));

    g_source_set_callback(clock, on_ring, data, NULL);
    g_source_attach(clock, NULL);
    return clock;
}

void kb_clock_free(GSource *clock)
{
    g_source_destroy(clock);
    g_source_unref(clock);
}
