/* Shows all that is burning as one cloud of fire, and the ground that it has scorched. */
#pragma once

#include "state.h"

void bombz_add_blast(Scene *scene, const BombzState *state);

/* What to add to the backdrop's sprite on a square; 0 if the ground there is clean. */
SpriteId bombz_scorch_at(const BombzState *state, BombzSquare square);
