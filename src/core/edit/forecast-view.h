/* A forecast in words and in marks on the board. The caller frees the words. */
#pragma once

#include "fate.h"

/* A clause, or NULL if there is nothing to tell. */
char *fate_describe(const Fate *fate, const Game *game);

void scene_add_fate(Scene *scene, const Fate *fate, const Game *game);

/* The player's way through the first so many ticks, as a new array of Mark. */
GArray *forecast_mark_trail(Forecast *forecast, guint ticks);

/* A way through these squares (of Point), likewise. */
GArray *mark_route(const GArray *squares);

/* The board at a tick, with what is no longer on its starting square shown faintly there. */
Scene *forecast_show(Forecast *forecast, guint tick);

void scene_add_time(Scene *scene, Moment moment, const Game *game);
