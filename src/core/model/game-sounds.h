/* Optional part: the sound that each of a game's events makes. */
#pragma once

#include "game.h"

struct GameSounds {
    /* A file in data/sounds for each bit of Events, the most important first; NULL-terminated. */
    const char *const *names;

    Events machine_events; /* those that can go on without the player, and so must not nag */
};
