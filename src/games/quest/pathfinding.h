/* Finds the cheapest path to a click, avoiding hot-spots that were not asked for. */
#pragma once

#include "state.h"

/*
 * The first step toward the target, or the nearest point that can be reached; to stay once there.
 */
Input quest_walk(const QuestState *state, Point target);

/* Likewise, toward a good place to stand from which a prop of that name is in reach. */
Input quest_walk_to_prop(const QuestState *state, const QuestRule *prop);

/* Moves a target that is near an exit on to its edge, and gives that side; or else zeros. */
Point quest_aim_for_exit(const QuestState *state, Point *target);

/* The other room that a walk to the target leads to, if nothing is in the way; or QUEST_NOTHING. */
int quest_room_beyond(const QuestState *state, Point target);
