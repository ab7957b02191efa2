/* Where a play takes the player, for drawing on a board or a map. */
#pragma once

#include "play.h"

/* The squares that he stands on, in order, from the play's start to its end: a new Point array. */
GArray *route_of(const Play *play);

/* Arrows for the next few moves after the position, as a new array of Mark. */
GArray *route_ahead(const Play *play);

/* The player has come to a square: this takes away its arrow, or all of them if he has strayed. */
void route_follow(GArray *arrows, Point square);
