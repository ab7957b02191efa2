/* A win in words, for a walkthrough. */
#pragma once

#include "core/model/game-narration.h"

extern const GameNarration bombz_narration;
