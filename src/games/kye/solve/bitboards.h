/* The board as masks: where each thing stands, and where Kye can get to. */
#pragma once

#include "mask.h"

/* It starts as zeros. */
typedef struct {
    guint8 board[KYE_SQUARES];
    Mask things[KYE_THINGS];
} KyeChart;

/* For each heading, the squares that Kye may step on to when he is going that way. */
typedef struct {
    Mask entries[KYE_HEADINGS];
} KyeGround;

/* Quick when the board is much like the last one charted. */
void kye_chart_update(KyeChart *chart, const KyeState *state);

/* Lists the squares on which two boards differ, and returns how many there are. */
guint kye_list_changes(const guint8 *board, const guint8 *other, guint16 squares[KYE_SQUARES]);

static inline KyeThing kye_sticker_along(KyeHeading heading)
{
    return heading % 2 ? KYE_STICKER_VERTICAL : KYE_STICKER_HORIZONTAL;
}

/* The squares with any of a run of things, from `first` up to but not including `end`. */
MASK_INLINE Mask kye_chart_find(const KyeChart *chart, KyeThing first, KyeThing end)
{
    Mask found = {0};

    for (KyeThing thing = first; thing < end; thing++)
        found = mask_or(found, chart->things[thing]);
    return found;
}

/* The stickers that attract along a heading's axis. */
MASK_INLINE Mask kye_chart_stickers(const KyeChart *chart, KyeHeading heading)
{
    return chart->things[kye_sticker_along(heading)];
}

/* Sliders and rockies. */
MASK_INLINE Mask kye_chart_sliders(const KyeChart *chart, KyeHeading heading)
{
    return mask_or(chart->things[KYE_SLIDER + heading], chart->things[KYE_ROCKY + heading]);
}

MASK_INLINE Mask kye_chart_beasts(const KyeChart *chart)
{
    return kye_chart_find(chart, KYE_TWISTER, KYE_THINGS);
}

/* All that Kye can walk on from any side: empty squares, his own, soft blocks and diamonds. */
MASK_INLINE Mask kye_chart_floor(const KyeChart *chart)
{
    return kye_chart_find(chart, KYE_EMPTY, KYE_DOOR);
}

/* The floor and the doors, less the squares to be avoided. */
MASK_INLINE KyeGround kye_chart_ground(const KyeChart *chart, Mask floor, Mask avoided)
{
    KyeGround ground;

    FOR_EACH_HEADING (heading)
        ground.entries[heading] =
            mask_without(mask_or(floor, chart->things[KYE_DOOR + heading]), avoided);
    return ground;
}

/* Adds every square that can be walked to from those in `reach`. */
void kye_flood(Mask *reach, const KyeGround *ground);
