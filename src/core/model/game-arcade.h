/* Optional part: for a game that runs on from level to level, for a score, until it is lost. */
#pragma once

#include "game.h"

/* A line of a high-score table. */
typedef struct {
    char *name;
    int score, screen;
} Score;

/* Words, figures or pictures on the cabinet that the board is set in. */
typedef struct {
    float x, y, width, height; /* in squares, from the board's top left */
    guint style;               /* only the game knows what it means */
    SpriteId sprite_id;
    int count;
    char *text;           /* optional */
    char *spoken;         /* optional: what a screen reader says for it */
    gboolean is_headline; /* and so is announced when it appears */
} Sign;

/* What the signs show besides the state. */
typedef struct {
    const GArray *scores; /* of Score, the best first */
    gboolean can_set_record;
    gboolean is_attract_mode;
    float wing; /* the squares to spare on each side of the board; 0 if there is a footer instead */
} Cabinet;

/* Adds the outlines of a text to the path, in the system's type, at any size. */
typedef void (*TraceTextFunc)(cairo_t *cr, const char *text);

struct GameArcade {
    /* Turns an ended play's setup into the next one's: the next level's, or a new game's. */
    void (*carry_on)(const State *state, Setup *setup);

    int (*score)(const State *state);
    int (*screen)(const State *state); /* how many levels this game has come to, from 1 */
    int league_option;                 /* the option whose choices each have a score table */

    /* A strip of scenery for the high-score table, at a tick that counts up for ever. */
    Scene *(*show_score_banner)(guint tick);

    /* The computer player, for the attract mode. */
    Input (*pilot)(const State *state);

    /* In squares: the room for signs above the board, and on each side or else below. */
    float header, least_wing, footer;

    /* A new array of Sign, from back to front, which owns their texts. */
    GArray *(*show_signs)(const State *state, const Cabinet *cabinet);

    /* Draws from (0, 0), in squares. `trace_text` is for scripts that the game has no letters of.
     */
    void (*paint_sign)(cairo_t *cr, const Sign *sign, Ink ink, TraceTextFunc trace_text);
};
