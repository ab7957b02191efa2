/*
 * The board as one bitboard for each KyeThing. It is plain data that points to nothing; each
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
    return kye_is_vertical(heading) ? KYE_STICKER_VERTICAL : KYE_STICKER_HORIZONTAL;
}

/* Unrolled, so that for constant kinds only the wanted bitboards are left in the code. */
#define FOR_EACH_THING(thing)                                                                      \
    _Pragma("GCC unroll 64") for (int(thing) = 0; (thing) < KYE_THINGS; (thing)++)

/* The squares with a thing of any of these kinds. */
MASK_INLINE Mask kye_bitboards_find(const KyeBitboards *bitboards, KyeKinds kinds)
{
    Mask found = {0};

    FOR_EACH_THING (thing) {
        if (kye_is(thing, kinds))
            found = mask_or(found, bitboards->things[thing]);
    }
    return found;
}

/* Likewise, but only those with this heading. */
MASK_INLINE Mask kye_bitboards_find_headed(const KyeBitboards *bitboards, KyeKinds kinds,
                                           KyeHeading heading)
{
    Mask found = {0};

    FOR_EACH_THING (thing) {
        if (kye_is(thing, kinds) && kye_heading_of(thing) == heading)
            found = mask_or(found, bitboards->things[thing]);
    }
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
    return kye_bitboards_find_headed(bitboards, KYE_KIND_SLIDER | KYE_KIND_ROCKY, heading);
}

MASK_INLINE Mask kye_bitboards_beasts(const KyeBitboards *bitboards)
{
    return kye_bitboards_find(bitboards, KYE_KIND_BEAST);
}

/*
 * What the player can enter from any side: empty squares, the player's, soft blocks and diamonds.
 */
MASK_INLINE Mask kye_bitboards_floor(const KyeBitboards *bitboards)
{
    return kye_bitboards_find(bitboards, KYE_KINDS_FLOOR);
}

/* The floor and the doors, less the squares to be avoided. */
MASK_INLINE KyeWalkable kye_bitboards_walkable(const KyeBitboards *bitboards, Mask floor,
                                               Mask avoided)
{
    KyeWalkable walkable;

    FOR_EACH_HEADING (heading)
        walkable.entries[heading] = mask_without(
            mask_or(floor, kye_bitboards_find_headed(bitboards, KYE_KIND_DOOR, heading)), avoided);
    return walkable;
}

/* Flood fill: adds every square that can be walked to from those in `reach`. */
void kye_flood(Mask *reach, const KyeWalkable *walkable);
