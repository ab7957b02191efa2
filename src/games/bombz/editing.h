/* What the editor needs to know about Bombz. */
#pragma once

#include "core/model/game.h"

extern const GameEditing bombz_editing;
extern const GameInspector bombz_inspector;
extern const GameProperties bombz_properties;
