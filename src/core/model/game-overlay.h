/* Optional part: sprites that show what goes on unseen, which the View menu turns on and off. */
#pragma once

#include "game.h"

struct GameOverlay {
    const char *label; /* of the menu item; marked for translation */
    void (*add_sprites)(const State *state, Scene *scene);
};
