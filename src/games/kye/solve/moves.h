/* The moves worth trying: a walk to somewhere, and then something done there. */
#pragma once

#include "ways.h"

typedef enum {
    KYE_ERRAND_DIAMOND,
    KYE_ERRAND_PUSH,
    KYE_ERRAND_DIG,  /* into a soft block, or through a door */
    KYE_ERRAND_DRAG, /* walking away from a sticker, which follows */
    KYE_ERRAND_DIE,  /* to be reborn somewhere else */
    KYE_ERRAND_KINDS,
} KyeErrandKind;

typedef struct {
    guint16 square;
    guint8 direction;
} KyeErrand;

enum {
    KYE_MAX_ERRANDS = 256
};

typedef struct {
    KyeWays ways;
    KyeErrand errands[KYE_ERRAND_KINDS][KYE_MAX_ERRANDS]; /* nearest first */
    guint counts[KYE_ERRAND_KINDS];
    gboolean is_lively; /* whether anything would move if Kye did not */
} KyeSurvey;

void kye_survey(KyeSurvey *survey, const KyeState *state);
gboolean kye_play_move(const KyeSurvey *survey, Trial *trial, guint number);
