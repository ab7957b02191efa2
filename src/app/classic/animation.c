#include "animation.h"

#include "look.h"

static struct {
    const KbAnimation *animation; /* NULL while there is none */
    gpointer data;
    gint64 start_time;
    int frame;
    guint timer;
} running;

static gboolean pointer_was_used_last;

/* Finishing one may start another. */
static void finish(void)
{
    const KbAnimation *animation = g_steal_pointer(&running.animation);

    g_clear_handle_id(&running.timer, g_source_remove);
    if (animation)
        animation->finish(running.data);
}

/* A slow machine drops frames, and takes no longer. */
static gboolean advance(gpointer unused)
{
    gint64 elapsed_ms = (g_get_monotonic_time() - running.start_time) / G_TIME_SPAN_MILLISECOND;

    running.frame = MAX(running.frame + 1, (int)(elapsed_ms / running.animation->frame_ms));
    if (running.frame < running.animation->frames)
        running.animation->show_frame(running.data, running.frame);
    else
        finish();
    return G_SOURCE_CONTINUE;
}

void kb_animate(const KbAnimation *animation, gpointer data)
{
    while (running.animation)
        finish();
    running.animation = animation;
    running.data = data;
    running.start_time = g_get_monotonic_time();
    running.frame = 0;
    running.timer = g_timeout_add(animation->frame_ms, advance, NULL);
    animation->show_frame(data, 0);
}

gboolean kb_animations_are_wanted(void)
{
    gboolean is_enabled = FALSE;

    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &is_enabled, NULL);
    return is_enabled && kb_look_is_classic();
}

gboolean kb_pointer_was_used_last(void)
{
    return pointer_was_used_last;
}

static gboolean on_any_event(GSignalInvocationHint *hint, guint count, const GValue *values,
                             gpointer unused)
{
    GdkEventType type = gdk_event_get_event_type(g_value_peek_pointer(&values[1]));
    gboolean is_press = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;

    if (is_press || type == GDK_KEY_PRESS) {
        pointer_was_used_last = is_press;
        finish();
    }
    return TRUE;
}

/* A controller on a window would miss what happens in its menus. */
void kb_animations_start(void)
{
    g_type_class_ref(GDK_TYPE_SURFACE);
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, on_any_event, NULL,
                               NULL);
}
