/* The start of a level, and the order of one tick. docs/kye.md states the rules in words. */
#pragma once

#include "state.h"

#define KYE_TICKS_PER_SECOND 10
#define KYE_SHOOTER_PERIOD 7

extern const GameRules kye_rules;

void kye_start(KyeState *state, const Level *level, guint32 seed);
Events kye_step(KyeState *state, Input input);
