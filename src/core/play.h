/* One attempt at a level. The window, the tool and the tests all step a game through this. */
#pragma once

#include "game.h"

typedef struct Play Play;

Play *play_new(const Setup *setup);
void play_free(Play *play);

const Setup *play_setup(const Play *play);
const State *play_state(const Play *play);
Outcome play_outcome(const Play *play);

/* The inputs so far, one for each tick. */
const char *play_inputs(const Play *play);
guint play_length(const Play *play);

/* Does nothing once the level is won or lost. */
Events play_step(Play *play, Input input);
Outcome play_run(Play *play, const char *inputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)
