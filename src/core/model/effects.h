/* The effects that are running on one board. Times are in microseconds, from any one clock. */
#pragma once

#include "game-effects.h"

typedef struct Effects Effects;

Effects *effects_new(void);
void effects_free(Effects *effects);

/* Starts those of a tick, and returns whether there are any. Another game's are dropped. */
gboolean effects_start(Effects *effects, const Game *game, const State *state, Events events,
                       gint64 now);
void effects_clear(Effects *effects);

/* Drops those that are over, and returns whether any are left. */
gboolean effects_advance(Effects *effects, gint64 now);

/* Adds their sprites, as they were when last advanced or started. */
void effects_show(const Effects *effects, Scene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Effects, effects_free)
