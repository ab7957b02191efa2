/*
 * Optional part: brief ornaments, such as a sparkle, that a game's events set off. They run by the
 * clock and not by ticks, so they finish even if the play ends or waits, and no state holds them.
 */
#pragma once

#include "game.h"

typedef struct {
    int kind; /* only the game knows what it means */
    Point square;
    int milliseconds; /* how long it lasts */
} Effect;

struct GameEffects {
    /* Appends an Effect for each thing to be seen of a tick. The state is that after the tick. */
    void (*find)(const State *state, Events events, GArray *effects);

    /* Adds the sprites of an effect, as it is at a progress from 0 up to 1. */
    void (*show)(const Effect *effect, float progress, Scene *scene);
};
