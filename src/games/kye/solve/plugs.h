/*
 * A plug is a block that can be pushed, but never out of the way: along a passage, say, that ends
 * at a diamond. This keeps nothing, so any thread may call it.
 */
#pragma once

#include "reachability.h"

/* The plug's square, with the diamonds that it keeps from the player; or KYE_NOWHERE. Sound. */
KyeSquare kye_find_plug(const KyeReachability *reachability, const KyeBitboards *bitboards,
                        const KyeState *state, Mask *diamonds);
