#pragma once

#include "core/model/game.h"

extern const Item maze_items[];
