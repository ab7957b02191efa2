/*
 * The board as one bitboard for each kind of thing. It is plain data that points to nothing; each
 * thread has its own.
 */
#pragma once

#include "mask.h"

/* It starts as zeros. */
typedef struct {
    guint8 board[KYE_SQUARES];
    Mask things[KYE_THINGS];
} KyeBitboards;

/* For each heading, the squares that the player may enter in that direction. */
typedef struct {
    Mask entries[KYE_HEADINGS];
} KyeWalkable;

/* An incremental update, which is quick when the board is much like the last one. */
void kye_bitboards_update(KyeBitboards *bitboards, const KyeState *state);

/* Lists the squares on which two boards differ, and returns how many there are. */
guint kye_list_changes(const guint8 *board, const guint8 *other, guint16 squares[KYE_SQUARES]);

static inline KyeThing kye_sticker_along(KyeHeading heading)
{
    return heading % 2 ? KYE_STICKER_VERTICAL : KYE_STICKER_HORIZONTAL;
}

/* The squares with any of a run of things, from `first` up to but not including `end`. */
MASK_INLINE Mask kye_bitboards_find(const KyeBitboards *bitboards, KyeThing first, KyeThing end)
{
    Mask found = {0};

    for (KyeThing thing = first; thing < end; thing++)
        found = mask_or(found, bitboards->things[thing]);
    return found;
}

/* The stickers that attract along a heading's axis. */
MASK_INLINE Mask kye_bitboards_stickers(const KyeBitboards *bitboards, KyeHeading heading)
{
    return bitboards->things[kye_sticker_along(heading)];
}

/* Sliders and rockies. */
MASK_INLINE Mask kye_bitboards_sliders(const KyeBitboards *bitboards, KyeHeading heading)
{
    return mask_or(bitboards->things[KYE_SLIDER + heading], bitboards->things[KYE_ROCKY + heading]);
}

MASK_INLINE Mask kye_bitboards_beasts(const KyeBitboards *bitboards)
{
    return kye_bitboards_find(bitboards, KYE_TWISTER, KYE_THINGS);
}

/*
 * What the player can enter from any side: empty squares, the player's, soft blocks and diamonds.
 */
MASK_INLINE Mask kye_bitboards_floor(const KyeBitboards *bitboards)
{
    return kye_bitboards_find(bitboards, KYE_EMPTY, KYE_DOOR);
}

/* The floor and the doors, less the squares to be avoided. */
MASK_INLINE KyeWalkable kye_bitboards_walkable(const KyeBitboards *bitboards, Mask floor,
                                               Mask avoided)
{
    KyeWalkable walkable;

    FOR_EACH_HEADING (heading)
        walkable.entries[heading] =
            mask_without(mask_or(floor, bitboards->things[KYE_DOOR + heading]), avoided);
    return walkable;
}

/* Flood fill: adds every square that can be walked to from those in `reach`. */
void kye_flood(Mask *reach, const KyeWalkable *walkable);
