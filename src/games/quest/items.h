#pragma once

#include "core/game.h"

extern const Item quest_items[];
