/*
 * Move generation. A candidate is a square that the player can reach, and a direction to go from
 * it. The lists are plain data that point to nothing; each thread has its own.
 */
#pragma once

#include "bitboards.h"

typedef enum {
    KYE_CANDIDATE_TAKE, /* a diamond */
    KYE_CANDIDATE_PUSH,
    KYE_CANDIDATE_DIG,  /* into a soft block, or through a door */
    KYE_CANDIDATE_DRAG, /* walking away from a sticker, which follows */
    KYE_CANDIDATE_DIE,  /* to be reborn somewhere else */
    KYE_CANDIDATE_KINDS,
} KyeCandidateKind;

typedef struct {
    guint16 square;
    guint8 direction; /* an index into kye_direction_inputs */
} KyeCandidate;

typedef struct {
    guint count;
    KyeCandidate items[KYE_HEADINGS * KYE_SQUARES];
} KyeCandidateList;

typedef struct {
    KyeCandidateList kinds[KYE_CANDIDATE_KINDS];
    Mask reach;
} KyeCandidates;

/* Overwrites `candidates`. The bitboards must be of the state. */
void kye_list_candidates(KyeCandidates *candidates, const KyeBitboards *bitboards,
                         const KyeState *state);
