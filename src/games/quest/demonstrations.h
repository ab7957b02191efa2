/* What the help shows: walks through the little quest that its tutorial makes. */
#pragma once

#include "core/model/game-demonstration.h"
#include "core/model/game.h"

extern const Demonstration quest_round_the_tree, quest_along_the_wall, quest_fetching_the_key;
