/*
 * Which diamonds to go for first, as in squeaky wheel optimisation: one that recent rounds have
 * left behind weighs more, so the search turns to it before the easy ones spoil the way there.
 *
 * An agenda is plain data that starts as zeros; each thread has its own.
 */
#pragma once

#include "bitboards.h"
#include "core/solve/trial.h"

#define KYE_WEIGHT_BITS 4

typedef struct {
    guint8 blame[KYE_SQUARES];
    Mask weight_bits[KYE_WEIGHT_BITS]; /* each diamond's extra weight, in binary */

    /* One of those that the last round left, and the steps to it if only walls were in the way. */
    KyeSquare target;
    guint8 distances[KYE_SQUARES];
} KyeAgenda;

/* Blames the diamonds that are left in the bitboards. The trial is only for its random numbers. */
void kye_agenda_update(KyeAgenda *agenda, const KyeBitboards *bitboards, Trial *trial);

/* The total weight of some diamonds. One that has no blame weighs 1. */
guint kye_agenda_weigh(const KyeAgenda *agenda, const Mask *diamonds);

static inline gboolean kye_agenda_has_target(const KyeAgenda *agenda, const KyeState *state)
{
    return state->board[agenda->target] == KYE_DIAMOND;
}
