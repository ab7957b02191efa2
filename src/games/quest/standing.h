/* Which of the places that have a prop in reach look best. The rules accept any of them. */
#pragma once

#include "state.h"

/* Less than the cost of a stray hot-spot, so that no place is worth setting one off for. */
#define QUEST_WORST_STANDING 300

/*
 * Fills in QUEST_PIXELS costs, on the scale of a path's: G_MAXINT where it is out of reach. They do
 * not change with the clock or as he walks, unless the prop travels, so a walk to the best one
 * ends.
 */
void quest_rate_standing(const QuestState *state, int name, int *costs);
