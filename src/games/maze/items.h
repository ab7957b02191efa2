#pragma once

#include "core/game.h"

extern const Item maze_items[];
