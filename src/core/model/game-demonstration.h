/* Optional, for a kind of item: a short play in which the help shows it at work. */
#pragma once

#include "game.h"

struct Demonstration {
    /* A few squares, which are laid on the blank level, and the moves to make there. */
    const char *rows;  /* in the file's own characters, all of one length, parted by line feeds */
    const char *moves; /* inputs, which are made about three to a second */

    /* In place of both: a computer player. The demonstration ends when the pilot returns 0. */
    Input (*pilot)(const State *state);
    const char *file; /* optional: the built-in set that it plays, in place of the game's first */

    const char *option; /* optional: KEY=VALUE */
};
