/* The session's time, in microseconds, and its timers. Tests turn it by hand. Main thread only. */
#pragma once

#include <glib.h>

#define KB_NEVER (-1)

gint64 kb_now(void);

/* It is set to a moment, and so keeps to a beat where a chain of timeouts would drift. */
typedef struct KbTimer KbTimer;

/* It starts unset, and is unset again each time that it fires. */
KbTimer *kb_timer_new(void (*on_time)(gpointer data), gpointer data);
void kb_timer_free(KbTimer *timer);

/* From now on it fires only when the main loop has nothing else to do. */
void kb_timer_give_way(KbTimer *timer);

void kb_timer_set(KbTimer *timer, gint64 time);
gboolean kb_timer_is_set(const KbTimer *timer);

/* From now on, time passes only in kb_clock_advance, which fires the timers that fall due. */
void kb_clock_use_manual(void);
void kb_clock_advance(gint64 duration);
