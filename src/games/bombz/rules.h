/* The start of a level, and the order of one tick. docs/bombz.md states the rules in words. */
#pragma once

#include "state.h"

enum {
    BOMBZ_OPTION_DIFFICULTY,
};

extern const GameRules bombz_rules;

void bombz_start(BombzState *state, const Level *level, BombzDifficulty difficulty);
Events bombz_step(BombzState *state, Input input);

/* Whether the player has won on Medium, but after the time limit. */
gboolean bombz_has_won_late(const BombzState *state);
