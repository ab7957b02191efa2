#include "clock.h"

struct KbTimer {
    GSource source;
    gint64 time;
    void (*on_time)(gpointer data);
    gpointer data;
};

static GList *timers;
static gboolean is_manual;
static gint64 manual_time = G_TIME_SPAN_HOUR;

gint64 kb_now(void)
{
    return is_manual ? manual_time : g_get_monotonic_time();
}

static void fire(KbTimer *timer)
{
    kb_timer_set(timer, KB_NEVER);
    timer->on_time(timer->data);
}

/* Setting a timer again does not cancel a dispatch that the main loop has already decided on. */
static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    KbTimer *timer = (KbTimer *)source;

    if (kb_timer_is_set(timer) && timer->time <= kb_now())
        fire(timer);
    return G_SOURCE_CONTINUE;
}

KbTimer *kb_timer_new(void (*on_time)(gpointer data), gpointer data)
{
    static GSourceFuncs functions = {.dispatch = dispatch};
    KbTimer *timer = (KbTimer *)g_source_new(&functions, sizeof(KbTimer));

    timer->time = KB_NEVER;
    timer->on_time = on_time;
    timer->data = data;
    timers = g_list_append(timers, timer);
    g_source_attach(&timer->source, NULL);
    return timer;
}

void kb_timer_free(KbTimer *timer)
{
    timers = g_list_remove(timers, timer);
    g_source_destroy(&timer->source);
    g_source_unref(&timer->source);
}

void kb_timer_give_way(KbTimer *timer)
{
    g_source_set_priority(&timer->source, G_PRIORITY_LOW);
}

void kb_timer_set(KbTimer *timer, gint64 time)
{
    timer->time = time;
    if (!is_manual)
        g_source_set_ready_time(&timer->source, time);
}

gboolean kb_timer_is_set(const KbTimer *timer)
{
    return timer->time != KB_NEVER;
}

void kb_clock_use_manual(void)
{
    is_manual = TRUE;
}

static KbTimer *find_first_due(gint64 by)
{
    KbTimer *first = NULL;

    for (GList *link = timers; link; link = link->next) {
        KbTimer *timer = link->data;

        if (kb_timer_is_set(timer) && timer->time <= by && (!first || timer->time < first->time))
            first = timer;
    }
    return first;
}

void kb_clock_advance(gint64 duration)
{
    gint64 end = manual_time + duration;

    for (KbTimer *timer; (timer = find_first_due(end));) {
        manual_time = MAX(manual_time, timer->time);
        fire(timer);
    }
    manual_time = end;
}
