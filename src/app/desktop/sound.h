/* Sound, as the settings allow. These are for the main thread, and never wait for a server. */
#pragma once

#include "core/model/game.h"

/* Plays one of the sounds in data/sounds, such as "click". */
void kb_play_sound(const char *name);

/* Plays whichever of a tick's events most deserves it, if any does. */
void kb_play_events(const Game *game, Events events);
