/* Lays a story's levels out on a grid, each beside the one whose edge leads to it if it can be. */
#pragma once

#include "game.h"

typedef struct {
    Area bounds;
    Point places[]; /* for each level; no two are the same */
} FloorPlan;

/* Free it with g_free. */
FloorPlan *floor_plan_new(const LevelSet *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FloorPlan, g_free)
