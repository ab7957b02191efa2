/* A timer that is set to a moment, and so keeps to a beat where a chain of timeouts would drift. */
#pragma once

#include <glib.h>

#define KB_NEVER (-1)

/* It starts unset. Set it with g_source_set_ready_time, and again each time that it rings. */
GSource *kb_clock_new(GSourceFunc on_ring, gpointer data);
void kb_clock_free(GSource *clock);
