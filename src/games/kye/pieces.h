/* What each piece does when its turn comes. */
#pragma once

#include "state.h"

void kye_let_pieces_act(KyeState *state);
