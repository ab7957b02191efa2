/* Optional part: for a game that runs on from level to level, for a score, until it is lost. */
#pragma once

#include "game.h"

struct GameArcade {
    /* Turns an ended play's setup into the next one's: the next level's, or a new game's. */
    void (*carry_on)(const State *state, Setup *setup);

    int (*score)(const State *state);
    int (*screen)(const State *state); /* how many levels this game has come to, from 1 */
    int league_option;                 /* the option whose choices each have a score table */

    /* A strip of scenery for the high-score table, at a tick that counts up for ever. */
    Scene *(*show_score_banner)(guint tick);
};
