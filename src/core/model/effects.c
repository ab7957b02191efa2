#include "effects.h"

typedef struct {
    Effect effect;
    gint64 start_time;
    float progress;
} Running;

struct Effects {
    const Game *game;
    GArray *running; /* oldest first */
};

Effects *effects_new(void)
{
    Effects *effects = g_new0(Effects, 1);

    effects->running = g_array_new(FALSE, FALSE, sizeof(Running));
    return effects;
}

void effects_free(Effects *effects)
{
    g_array_unref(effects->running);
    g_free(effects);
}

void effects_clear(Effects *effects)
{
    g_array_set_size(effects->running, 0);
}

gboolean effects_start(Effects *effects, const Game *game, const State *state, Events events,
                       gint64 now)
{
    if (game != effects->game)
        effects_clear(effects);
    effects->game = game;
    if (!game->effects || !events)
        return FALSE;

    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Effect));

    game->effects->find(state, events, found);
    for (guint i = 0; i < found->len; i++) {
        Running running = {g_array_index(found, Effect, i), now};

        g_array_append_val(effects->running, running);
    }
    return found->len > 0;
}

gboolean effects_advance(Effects *effects, gint64 now)
{
    for (guint i = effects->running->len; i-- > 0;) {
        Running *running = &g_array_index(effects->running, Running, i);
        gint64 duration = running->effect.milliseconds * G_TIME_SPAN_MILLISECOND;

        if (now - running->start_time >= duration)
            g_array_remove_index(effects->running, i);
        else
            running->progress = (float)(now - running->start_time) / (float)duration;
    }
    return effects->running->len > 0;
}

void effects_show(const Effects *effects, Scene *scene)
{
    for (guint i = 0; i < effects->running->len; i++) {
        const Running *running = &g_array_index(effects->running, Running, i);

        effects->game->effects->show(&running->effect, running->progress, scene);
    }
}
