/* Finding the way to a click. */
#pragma once

#include "rules.h"

/* The first step toward the target, or as near to it as he can get; to stay once he is there. */
Input quest_walk(const QuestState *state, Point target);
