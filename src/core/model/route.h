/*
 * Where a play takes the player, for drawing on a board or a map.
 *
 * The caller owns the arrays. The play is left as it was.
 */
#pragma once

#include "play.h"

/* The squares that the player stands on, from the play's start to its end, as Points. */
GArray *route_of(const Play *play);

/* Arrows for the next few moves after the position, as a new array of Mark. */
GArray *route_ahead(const Play *play);

/* The player has come to a square: this takes away its arrow, or all if it is off the route. */
void route_follow(GArray *arrows, Point square);
