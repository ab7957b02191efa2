/* What a blast throws. It is worked out afresh from the state, so it rewinds with the game. */
#pragma once

#include "state.h"

void bombz_add_particles(Scene *scene, const BombzState *state);
