/* Where a play takes the player, for drawing on a board or a map. */
#pragma once

#include "play.h"

/* The squares that he stands on, in order, from the play's start to its end: a new Point array. */
GArray *route_of(const Play *play);

/* Arrows for the next few moves after the position, as a new array of Mark. */
GArray *route_ahead(const Play *play);
