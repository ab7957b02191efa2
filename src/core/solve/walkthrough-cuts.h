/* Where a walkthrough's legs end. Any thread may call. */
#pragma once

#include "walkthrough.h"

/*
 * Writes the index after each leg's last instruction, and returns how many legs there are. The
 * instructions need their routes, and there must be at least one.
 */
guint walkthrough_choose_cuts(const GArray *instructions, guint ends[WALKTHROUGH_MOST_LEGS]);
