/* Following Kye's pieces from tick to tick, for the editor. */
#pragma once

#include "core/model/game.h"

extern const GameInspector kye_inspector;
