/* Optional part: what the editor says and shows about the square under its cursor. */
#pragma once

#include "game.h"

struct GameInspector {
    /* Optional: what else there is to say of an item because of where it stands, or NULL. */
    char *(*explain)(Cell cell, Point square);

    /* Optional: adds sprites that show what the thing on a square would do. */
    void (*annotate)(const Level *level, Point square, Scene *scene);
};
