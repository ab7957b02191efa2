/*
 * A zip file of level files as one set, in the order of their names.
 *
 * Any thread may call this. It borrows its arguments, and the caller owns what it returns.
 */
#pragma once

#include "core/model/game.h"

/* NULL, with an error among the problems, if none of its files opens. */
LevelSet *level_zip_parse(GBytes *bytes, const char *shown_as, Problems *problems);
