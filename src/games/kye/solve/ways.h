/* Where Kye can walk as the board stands, and walking there while the board changes. */
#pragma once

#include "core/solve/trial.h"
#include "games/kye/state.h"

#define KYE_DIRECTIONS 8

/* The four headings, then the diagonals. */
extern const int kye_direction_steps[KYE_DIRECTIONS];
extern const Input kye_direction_inputs[KYE_DIRECTIONS];

typedef struct {
    guint8 arrival[KYE_SQUARES]; /* 1 + the direction of the last step; 0 if there is no way */
    guint16 order[KYE_SQUARES];  /* the squares reached: those that disturb least come first */
    int count;
    int clear_count; /* how many of them are reached over empty squares alone */
} KyeWays;

/* Goals, besides a square. */
enum {
    KYE_EVERYWHERE = -1,
    KYE_ANY_DIAMOND = -2,
};

/* Returns the square that met the goal, or KYE_NOWHERE. The ways keep out of beasts' reach. */
KyeSquare kye_find_ways(KyeWays *ways, const KyeState *state, int goal);

/* Walks by ways that were found for the trial's state, finding others if things come between. */
gboolean kye_follow_ways(const KyeWays *ways, Trial *trial, KyeSquare goal);

gboolean kye_is_in_reach_of_beast(const KyeState *state, KyeSquare square);

/* Lets a tick pass, stepping aside if it is not safe to stay. */
gboolean kye_bide(Trial *trial);
