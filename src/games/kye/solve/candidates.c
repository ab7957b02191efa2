#include "candidates.h"

MASK_INLINE void note(KyeSurvey *survey, KyeErrandKind kind, Mask stands, int direction)
{
    KyeErrands *list = &survey->kinds[kind];
    guint16 squares[KYE_SQUARES];

    stands = mask_and(stands, survey->reach);
    if (!mask_any(stands))
        return;

    guint count = mask_list(stands, squares);

    for (guint i = 0; i < count && list->count < G_N_ELEMENTS(list->errands); i++)
        list->errands[list->count++] = (KyeErrand){squares[i], direction};
}

/* The squares from which a diagonal, not squeezed, leads into a mask. */
MASK_INLINE Mask before_diagonal(Mask mask, Mask empty, KyeHeading heading)
{
    KyeHeading next = (heading + 1) % KYE_HEADINGS;

    return mask_and(mask_before(mask_and(mask_before(mask, next), empty), heading),
                    mask_before(empty, next));
}

/* A soft block or a diamond counts as room to push into, since the walk there may eat it. */
static void note_pushes(KyeSurvey *survey, const KyeChart *chart)
{
    Mask empty = kye_chart_find(chart, KYE_EMPTY, KYE_SOFT_BLOCK);
    Mask room = mask_or(kye_chart_floor(chart), chart->things[KYE_HUNGRY_BLACKY]);
    Mask pieces = kye_chart_find(chart, KYE_BLOCK, KYE_HUNGRY_BLACKY);

    FOR_EACH_HEADING (heading) {
        Mask straight = mask_and(pieces, mask_before(room, heading));
        Mask slanting = mask_and(pieces, before_diagonal(room, empty, heading));

        note(survey, KYE_ERRAND_PUSH, mask_before(straight, heading), heading);
        note(survey, KYE_ERRAND_PUSH, before_diagonal(slanting, empty, heading),
             KYE_HEADINGS + heading);
    }
}

static void note_drags(KyeSurvey *survey, const KyeChart *chart)
{
    FOR_EACH_HEADING (heading) {
        Mask touching = mask_after(kye_chart_stickers(chart, heading), heading);
        Mask luring = mask_after(mask_and(touching, survey->reach), heading);

        note(survey, KYE_ERRAND_DRAG,
             mask_and(mask_or(touching, luring), mask_before(survey->reach, heading)), heading);
    }
}

void kye_survey(KyeSurvey *survey, const KyeChart *chart, const KyeState *state)
{
    const Mask *things = chart->things;
    Mask deadly = kye_chart_find(chart, KYE_HUNGRY_BLACKY, KYE_THINGS);
    Mask floor = mask_or(kye_chart_floor(chart), kye_chart_beasts(chart));
    KyeGround ground = kye_chart_ground(chart, floor, (Mask){0});

    survey->reach = things[KYE_PLAYER];
    kye_flood(&survey->reach, &ground);
    for (int kind = 0; kind < KYE_ERRAND_KINDS; kind++)
        survey->kinds[kind].count = 0;

    note_pushes(survey, chart);
    note_drags(survey, chart);
    FOR_EACH_HEADING (heading) {
        Mask diggable = mask_or(things[KYE_SOFT_BLOCK], things[KYE_DOOR + heading]);

        note(survey, KYE_ERRAND_TAKE, mask_before(things[KYE_DIAMOND], heading), heading);
        note(survey, KYE_ERRAND_DIG, mask_before(diggable, heading), heading);
        if (state->lives > 1)
            note(survey, KYE_ERRAND_DIE, mask_before(deadly, heading), heading);
    }
}
