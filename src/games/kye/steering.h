/* How the mouse leads Kye. */
#pragma once

#include "state.h"

Input kye_steer(const State *game_state, Point target);
Input kye_walk(const State *game_state, Point target);
