/* Optional part: an item of the Edit menu that changes the whole level, as one step of undo. */
#pragma once

#include "game.h"

struct GameLevelCommand {
    const char *label; /* marked for translation */
    void (*run)(Level *level);
};
