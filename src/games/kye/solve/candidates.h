/* The errands that Kye could run from where he is: each a square to stand on, and a way to go. */
#pragma once

#include "bitboards.h"

typedef enum {
    KYE_ERRAND_TAKE, /* a diamond */
    KYE_ERRAND_PUSH,
    KYE_ERRAND_DIG,  /* into a soft block, or through a door */
    KYE_ERRAND_DRAG, /* walking away from a sticker, which follows */
    KYE_ERRAND_DIE,  /* to be reborn somewhere else */
    KYE_ERRAND_KINDS,
} KyeErrandKind;

typedef struct {
    guint16 square;
    guint8 direction; /* as in ways.h */
} KyeErrand;

typedef struct {
    guint count;
    KyeErrand errands[KYE_HEADINGS * KYE_SQUARES];
} KyeErrands;

typedef struct {
    KyeErrands kinds[KYE_ERRAND_KINDS];
    Mask reach;
} KyeSurvey;

/* The chart must be of the state. */
void kye_survey(KyeSurvey *survey, const KyeChart *chart, const KyeState *state);
