/* Optional part: ready-made machines, which the scrapbook shows at work and stamps into levels. */
#pragma once

#include "game-demonstration.h"

struct Mechanism {
    const char *id;
    const char *name, *description; /* marked for translation */

    /* It has rows and moves. The outermost squares are not stamped: the player starts there. */
    Demonstration demonstration;
};
