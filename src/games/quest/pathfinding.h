/* Finds the cheapest path to a click, avoiding hot-spots that were not asked for. */
#pragma once

#include "rules.h"

/*
 * The first step toward the target, or the nearest point that can be reached; to stay once there.
 */
Input quest_walk(const QuestState *state, Point target);
