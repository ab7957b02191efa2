#pragma once

#include "core/model/game.h"

extern const Item quest_items[];
