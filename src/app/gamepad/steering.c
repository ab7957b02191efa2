#include "steering.h"

#include "dispatch.h"

/* In milliseconds. */
enum {
    STARTING_TIME = 40, /* for the second half of a diagonal to arrive */
    VEERING_TIME = 100, /* for the second half of one to be let go */
    REPEAT_DELAY = 400,
    REPEAT_INTERVAL = 120,
};

struct KbSteering {
    guint sources;
    Point aim; /* where the thumb is */
    Point way; /* what has been made of it */

    guint settling; /* a timer, while the two differ */
    guint32 aimed_at, patience;
    gboolean is_tap; /* a fresh press of the D-pad, which counts however brief it is */

    guint repeating; /* a timer, outside play */
    gconstpointer repeating_in;
};

static gboolean is_centre(Point way)
{
    return !way.x && !way.y;
}

static gboolean repeat(gpointer data)
{
    KbSteering *self = data;

    self->repeating = 0;
    if (kb_pad_find_window() == self->repeating_in && kb_pad_nudge(self->way))
        self->repeating = g_timeout_add(REPEAT_INTERVAL, repeat, self);
    return G_SOURCE_REMOVE;
}

static void go(KbSteering *self, Point way)
{
    g_clear_handle_id(&self->repeating, g_source_remove);
    self->way = way;
    self->repeating_in = kb_pad_find_window();
    kb_pad_hold(way, self->sources);
    if (kb_pad_nudge(way))
        self->repeating = g_timeout_add(REPEAT_DELAY, repeat, self);
}

static void settle(gpointer data)
{
    KbSteering *self = data;

    g_clear_handle_id(&self->settling, g_source_remove);
    go(self, self->aim);
}

static void start_settling(KbSteering *self, guint32 time)
{
    g_clear_handle_id(&self->settling, g_source_remove);
    self->aimed_at = time;
    self->patience = is_centre(self->way) || kb_pad_ways_combine() ? STARTING_TIME : VEERING_TIME;
    self->settling = g_timeout_add_once(self->patience, settle, self);
}

void kb_steering_aim(KbSteering *self, Point aim, gboolean is_on_d_pad, guint32 time)
{
    if (point_equal(aim, self->aim))
        return;
    if (self->settling &&
        (time - self->aimed_at >= self->patience || (self->is_tap && is_centre(aim))))
        settle(self);

    gboolean is_starting = self->settling && is_centre(self->way);

    if (!is_starting)
        self->is_tap = is_on_d_pad && is_centre(self->aim);
    self->aim = aim;

    /* Stopping can't wait: a runner would overshoot. */
    if (!is_centre(self->way) && aim.x * self->way.x + aim.y * self->way.y <= 0)
        go(self, (Point){0});
    if (point_equal(aim, self->way))
        g_clear_handle_id(&self->settling, g_source_remove);
    else if (!is_starting)
        start_settling(self, time);
}

KbSteering *kb_steering_new(guint sources)
{
    KbSteering *self = g_new0(KbSteering, 1);

    self->sources = sources;
    return self;
}

void kb_steering_free(KbSteering *self)
{
    g_clear_handle_id(&self->settling, g_source_remove);
    go(self, (Point){0});
    g_free(self);
}
