/* Optional part: for a game whose whole set is one play, and whose levels are the places in it. */
#pragma once

#include "game.h"

/* A way from one level of a story to another. */
typedef struct {
    guint to;
    Point side; /* the edge that it leaves by, as a direction; zeros if it is a door or the like */
} Passage;

struct GameStory {
    guint (*current_level)(const State *state);
    GArray *(*list_passages)(const LevelSet *set, guint index); /* a new array of Passage */

    /* A level's faults that depend on the other levels. It may take seconds. */
    void (*find_faults)(const LevelSet *set, guint index, Problems *problems);
};
