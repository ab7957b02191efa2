/* The start of a level, and the order of one tick. docs/kye.md states the rules in words. */
#pragma once

#include "state.h"

#define KYE_TICKS_PER_SECOND 10

/* How many ticks pass between one turn and the next, for the pieces that don't act on every one. */
enum {
    KYE_BEAST_PERIOD = 3,
    KYE_BOUNCER_PERIOD = 5,
    KYE_BLACKY_PERIOD = 5,
    KYE_SHOOTER_PERIOD = 7,
    KYE_TIMER_PERIOD = 30,
};

extern const GameRules kye_rules;

void kye_start(KyeState *state, const Level *level, guint32 seed);
Events kye_step(KyeState *state, Input input);
