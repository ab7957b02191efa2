/* Kye's part of the solver. */
#pragma once

#include "core/solve/solving.h"

extern const GameSolving kye_solving;
