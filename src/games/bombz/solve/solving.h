/* What Bombz gives the solver. docs/bombz.md describes the method. */
#pragma once

#include "core/solve/solving.h"

extern const GameSolving bombz_solving;
