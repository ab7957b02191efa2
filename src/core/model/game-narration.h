/*
 * Optional part: tells a win in words, for a walkthrough. The game says what is done and why, and
 * core/solve/walkthrough.c cuts that into legs. Any thread may call.
 */
#pragma once

#include "play.h"

typedef enum {
    INSTRUCTION_WALK, /* a stretch that only gathers things, if that; neighbours are told as one */
    INSTRUCTION_PUSH,
    INSTRUCTION_WAIT,
    INSTRUCTION_OTHER,
} InstructionKind;

/* How much an instruction achieves. Legs end after the greatest, and a summary keeps them. */
typedef enum {
    WEIGHT_SLIGHT,
    WEIGHT_USEFUL,
    WEIGHT_KEY,
} Weight;

/* One thing to do, and the walk that leads to it. It owns its strings and arrays. */
typedef struct {
    InstructionKind kind;
    Weight weight;
    guint start, action, end; /* positions in the play; the walk is from `start` to `action` */
    guint pickups;            /* on a walk */
    gboolean is_urgent;       /* what follows can't wait, so no leg should end here */
    char *sentence;           /* translated; one or more */
    const char *nudge;        /* optional, translated and static: hints at it, and no more */
    GArray *track;            /* of Point: where the piece that it is about goes; may be empty */

    /* The walkthrough fills in the rest. */
    GArray *route; /* of Point: the walk, which ends where the action begins */
    char *moves; /* as arrows and counts, such as "→3 ↑"; empty if the game has no use for them */
    guint level; /* where it happens, which varies only in a story */
} Instruction;

struct GameNarration {
    /* Adds instructions with narration_add, up to the end of a win. It may move the position. */
    void (*narrate)(Play *win, GArray *instructions);

    /* The sentence for a walk. */
    char *(*describe_walk)(guint pickups, const char *destination);

    /* Optional: what the reader should know first, translated; NULL if there is nothing. */
    const char *(*caveat)(const Play *win);

    /* Optional: whether a square never changes, and so can be drawn plainly. */
    gboolean (*is_wall)(const State *state, Point square);

    /* Optional: which of a wall's corners are round, as bits, clockwise from the top left. */
    guint8 (*round_corners)(const State *state, Point square);

    /* Optional: bits of a backdrop's sprite that only adorn it, and are left out of a snapshot. */
    SpriteId ornament_bits;

    gboolean lists_moves;
    gboolean lists_pauses; /* among the moves, since a tick is as long as a step */
};

/* A new, empty array of Instruction, which frees what they own. */
GArray *narration_new(void);

/* Where the instructions so far end. */
guint narration_end(const GArray *instructions);

/* It starts where the last one ended. Takes the sentence. The result lasts until the next call. */
Instruction *narration_add(GArray *instructions, InstructionKind kind, guint action, guint end,
                           char *sentence);

/* Adds another sentence to an instruction. */
void narration_append(Instruction *instruction, const char *sentence);

/* A new string, from one of our own sentences that has a %s for each text. `second` may be NULL. */
char *narration_fill(const char *sentence, const char *first, const char *second);

/* These return new, translated strings: "(12, 5)", and "3 squares up, then one square down". */
char *narration_square(Point square);
char *narration_track(const GArray *track);

/* How many straight stretches a track would have, if it went on to a square. */
guint narration_count_stretches(const GArray *track, Point next);

/* Adds a wait, after the walk to `square` if there is one. `until` is a sentence, and is taken. */
Instruction *narration_add_wait(GArray *instructions, const Play *win, guint action, guint end,
                                Point square, char *until);
