/* A .bombz file: the board, then the time limit, a password, the title and perhaps a hint. */
#pragma once

#include "core/model/game.h"

extern const GameFormat bombz_format;
extern const GameLimits bombz_limits;

/* In seconds. */
int bombz_time_limit(const Level *level);
