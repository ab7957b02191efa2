/* Optional part: what the editor can show of a level's future. A game that has it has a forecast.
 */
#pragma once

#include "game.h"

/* A number that stays with one piece for as long as it lasts. 0 is none. */
typedef guint PieceId;

/* These only read states, so that all that the editor foretells comes from playing the rules. */
struct GameInspector {
    /* The cells that a player may be put on in place of, to test from there. */
    const char *open_ground;

    PieceId (*piece_at)(const State *state, Point square);

    /* FALSE if it is there no more. */
    gboolean (*find_piece)(const State *state, PieceId piece, Point *square);

    /* Optional: how a piece went in the tick from `before` to `after`, such as "swallowed";
     * translated. */
    const char *(*explain_loss)(const State *before, const State *after, PieceId piece);

    /* Optional: the piece that this one fired in the tick from `before` to `after`. */
    PieceId (*find_shot)(const State *before, const State *after, PieceId piece);

    /* Optional: the input for standing still, where to stay would hold the game up. */
    Input (*idle_input)(const State *state);

    /* Optional: a piece that never moves by itself, to find what draws it from a distance. */
    Cell probe;

    /* Optional: adds sprites that show what the thing on a square would do if it were set off. */
    void (*annotate)(const Level *level, Point square, Scene *scene);
};
