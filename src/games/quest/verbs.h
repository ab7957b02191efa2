/* How the shell shows the player's choices, and makes them by pointing. */
#pragma once

#include "state.h"

extern const GameVerbs quest_verbs;
