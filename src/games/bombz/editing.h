/* What the editor needs to know about Bombz. */
#pragma once

#include "core/model/game.h"

extern const GameEditing bombz_editing;
