/* A .maze file: the map's rows, and then perhaps a title and a hint. */
#pragma once

#include "core/model/game.h"

extern const GameFormat maze_format;
