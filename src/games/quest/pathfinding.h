/* Finds the cheapest path to a click, avoiding hot-spots that were not asked for. */
#pragma once

#include "state.h"

/*
 * The first step toward the target, or the nearest point that can be reached; to stay once there.
 */
Input quest_walk(const QuestState *state, Point target);

/* Likewise, toward the nearest point from which a prop of that name is in reach. */
Input quest_walk_to_prop(const QuestState *state, const QuestRule *prop);

/* Moves a target that is near an exit on to its edge, and gives that side; or else zeros. */
Point quest_aim_for_exit(const QuestState *state, Point *target);
