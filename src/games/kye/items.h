/* Every character of a level, with its name and what it does. */
#pragma once

#include "core/model/game.h"

/* Ends with a NULL name. */
extern const Item kye_items[];
