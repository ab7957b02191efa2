/* Leading the pusher with the mouse. */
#pragma once

#include "core/model/game.h"

Input bombz_steer(const State *state, Point target);
Input bombz_walk(const State *state, Point target);
