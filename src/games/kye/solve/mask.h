/* A bitboard: a set of squares with a bit for each, in SIMD vectors. A Mask is a plain value. */
#pragma once

#include "games/kye/state.h"

enum {
    MASK_LANES = 4,
    MASK_BANDS = KYE_HEIGHT / MASK_LANES,
};

typedef guint32 MaskBand __attribute__((vector_size(MASK_LANES * sizeof(guint32))));

/*
 * Rows are interleaved: row y is in band y % MASK_BANDS, so a vertical shift mostly moves whole
 * bands.
 */
typedef struct {
    MaskBand bands[MASK_BANDS];
} Mask;

#define MASK_INLINE static inline __attribute__((always_inline))
#define FOR_EACH_BAND(band)                                                                        \
    _Pragma("GCC unroll 5") for (int(band) = 0; (band) < MASK_BANDS; (band)++)

MASK_INLINE guint32 mask_row(const Mask *mask, unsigned y)
{
    return mask->bands[y % MASK_BANDS][y / MASK_BANDS];
}

MASK_INLINE gboolean mask_has(const Mask *mask, KyeSquare square)
{
    return mask_row(mask, kye_y(square)) >> kye_x(square) & 1;
}

MASK_INLINE void mask_toggle(Mask *mask, KyeSquare square)
{
    unsigned y = kye_y(square);

    mask->bands[y % MASK_BANDS][y / MASK_BANDS] ^= 1U << kye_x(square);
}

MASK_INLINE Mask mask_of(KyeSquare square)
{
    Mask mask = {0};

    mask_toggle(&mask, square);
    return mask;
}

MASK_INLINE Mask mask_or(Mask a, Mask b)
{
    FOR_EACH_BAND (band)
        a.bands[band] |= b.bands[band];
    return a;
}

MASK_INLINE Mask mask_and(Mask a, Mask b)
{
    FOR_EACH_BAND (band)
        a.bands[band] &= b.bands[band];
    return a;
}

MASK_INLINE Mask mask_without(Mask a, Mask b)
{
    FOR_EACH_BAND (band)
        a.bands[band] &= ~b.bands[band];
    return a;
}

MASK_INLINE gboolean mask_any(Mask mask)
{
    MaskBand all = {0};

    FOR_EACH_BAND (band)
        all |= mask.bands[band];
    return (all[0] | all[1] | all[2] | all[3]) != 0;
}

/* The squares that are one step on from the mask's. */
MASK_INLINE Mask mask_after(Mask mask, KyeHeading heading)
{
    MaskBand top = mask.bands[0], bottom = mask.bands[MASK_BANDS - 1];
    MaskBand above = {0, bottom[0], bottom[1], bottom[2]}, below = {top[1], top[2], top[3], 0};
    Mask moved;

    FOR_EACH_BAND (band) {
        if (heading == KYE_RIGHT)
            moved.bands[band] = mask.bands[band] << 1;
        else if (heading == KYE_LEFT)
            moved.bands[band] = mask.bands[band] >> 1;
        else if (heading == KYE_DOWN)
            moved.bands[band] = band > 0 ? mask.bands[band - 1] : above;
        else
            moved.bands[band] = band < MASK_BANDS - 1 ? mask.bands[band + 1] : below;
    }
    return moved;
}

/* The squares from which one step leads into the mask. */
MASK_INLINE Mask mask_before(Mask mask, KyeHeading heading)
{
    return mask_after(mask, kye_opposite(heading));
}

/* The squares on either side of the mask's, along a heading's axis. */
MASK_INLINE Mask mask_along(Mask mask, KyeHeading heading)
{
    return mask_or(mask_after(mask, heading), mask_before(mask, heading));
}

MASK_INLINE Mask mask_beside(Mask mask)
{
    return mask_or(mask_along(mask, KYE_RIGHT), mask_along(mask, KYE_UP));
}

/* Unrolled, so that each shift is by a constant. */
#define FOR_EACH_HEADING(heading)                                                                  \
    _Pragma("GCC unroll 4") for (int(heading) = 0; (heading) < KYE_HEADINGS; (heading)++)

/* Population count: adds up the bits in pairs, then fours, then bytes. */
static inline guint mask_count(Mask mask)
{
    MaskBand counts = {0};

    FOR_EACH_BAND (band) {
        MaskBand bits = mask.bands[band];

        bits -= bits >> 1 & 0x55555555;
        bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
        counts += (bits + (bits >> 4)) & 0x0f0f0f0f;
    }
    counts = (counts + (counts >> 8) + (counts >> 16) + (counts >> 24)) & 0xff;
    return counts[0] + counts[1] + counts[2] + counts[3];
}

/* Writes out the mask's squares, in no useful order, and returns how many there are. */
static inline guint mask_list(Mask mask, guint16 squares[KYE_SQUARES])
{
    guint count = 0;

    FOR_EACH_BAND (band) {
        for (int lane = 0; lane < MASK_LANES; lane++) {
            for (guint32 row = mask.bands[band][lane]; row; row &= row - 1)
                squares[count++] = kye_square(__builtin_ctz(row), lane * MASK_BANDS + band);
        }
    }
    return count;
}
