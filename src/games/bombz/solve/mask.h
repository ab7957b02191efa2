/* A bitboard: a set of squares with a bit for each. A Mask is a plain value. */
#pragma once

#include "games/bombz/things.h"

enum {
    MASK_WORDS = 5,
    MASK_STRIDE = BOMBZ_WIDTH + 1, /* the spare bit stops a shift from running into the next row */
};

/*
 * Rows are interleaved: row y is in word y % MASK_WORDS, so a vertical shift mostly moves whole
 * words.
 */
typedef struct {
    guint64 words[MASK_WORDS];
} Mask;

#define MASK_ROW ((G_GUINT64_CONSTANT(1) << BOMBZ_WIDTH) - 1)
#define MASK_FULL_WORD (MASK_ROW | MASK_ROW << MASK_STRIDE | MASK_ROW << 2 * MASK_STRIDE)

#define MASK_INLINE static inline __attribute__((always_inline))
#define FOR_EACH_WORD(word)                                                                        \
    _Pragma("GCC unroll 5") for (int(word) = 0; (word) < MASK_WORDS; (word)++)
#define FOR_EACH_HEADING(heading)                                                                  \
    _Pragma("GCC unroll 4") for (int(heading) = 0; (heading) < BOMBZ_HEADINGS; (heading)++)

MASK_INLINE void mask_add_row(Mask *mask, unsigned y, guint64 row)
{
    mask->words[y % MASK_WORDS] |= row << y / MASK_WORDS * MASK_STRIDE;
}

/* BOMBZ_NOWHERE is in no mask, and adding it does nothing. */
MASK_INLINE void mask_add(Mask *mask, unsigned square)
{
    if (square < BOMBZ_SQUARES)
        mask_add_row(mask, square / BOMBZ_WIDTH, 1U << square % BOMBZ_WIDTH);
}

MASK_INLINE gboolean mask_has(const Mask *mask, BombzSquare square)
{
    unsigned x = (unsigned)square % BOMBZ_WIDTH, y = (unsigned)square / BOMBZ_WIDTH;

    return square != BOMBZ_NOWHERE &&
           mask->words[y % MASK_WORDS] >> (y / MASK_WORDS * MASK_STRIDE + x) & 1;
}

MASK_INLINE Mask mask_of(BombzSquare square)
{
    Mask mask = {0};

    mask_add(&mask, square);
    return mask;
}

MASK_INLINE Mask mask_or(Mask a, Mask b)
{
    FOR_EACH_WORD (word)
        a.words[word] |= b.words[word];
    return a;
}

MASK_INLINE Mask mask_and(Mask a, Mask b)
{
    FOR_EACH_WORD (word)
        a.words[word] &= b.words[word];
    return a;
}

MASK_INLINE Mask mask_without(Mask a, Mask b)
{
    FOR_EACH_WORD (word)
        a.words[word] &= ~b.words[word];
    return a;
}

MASK_INLINE Mask mask_not(Mask mask)
{
    FOR_EACH_WORD (word)
        mask.words[word] ^= MASK_FULL_WORD;
    return mask;
}

MASK_INLINE gboolean mask_any(Mask mask)
{
    guint64 all = 0;

    FOR_EACH_WORD (word)
        all |= mask.words[word];
    return all != 0;
}

MASK_INLINE gboolean mask_meets(Mask a, Mask b)
{
    return mask_any(mask_and(a, b));
}

MASK_INLINE gboolean mask_covers(Mask whole, Mask part)
{
    return !mask_any(mask_without(part, whole));
}

/* The squares that are one step on from the mask's. */
MASK_INLINE Mask mask_after(Mask mask, BombzHeading heading)
{
    guint64 above = mask.words[MASK_WORDS - 1] << MASK_STRIDE & MASK_FULL_WORD;
    guint64 below = mask.words[0] >> MASK_STRIDE;
    Mask moved;

    FOR_EACH_WORD (word) {
        if (heading == BOMBZ_RIGHT)
            moved.words[word] = mask.words[word] << 1 & MASK_FULL_WORD;
        else if (heading == BOMBZ_LEFT)
            moved.words[word] = mask.words[word] >> 1 & MASK_FULL_WORD;
        else if (heading == BOMBZ_DOWN)
            moved.words[word] = word > 0 ? mask.words[word - 1] : above;
        else
            moved.words[word] = word < MASK_WORDS - 1 ? mask.words[word + 1] : below;
    }
    return moved;
}

/* The squares from which one step leads into the mask. */
MASK_INLINE Mask mask_before(Mask mask, BombzHeading heading)
{
    return mask_after(mask, bombz_opposite(heading));
}

/* The mask, and the squares on either side of it along a heading's axis. */
MASK_INLINE Mask mask_widen(Mask mask, BombzHeading heading)
{
    return mask_or(mask, mask_or(mask_after(mask, heading), mask_before(mask, heading)));
}

/* The mask, and all that is a step from it. */
MASK_INLINE Mask mask_beside(Mask mask)
{
    return mask_or(mask_widen(mask, BOMBZ_RIGHT), mask_widen(mask, BOMBZ_UP));
}

/* All that blasts on the mask's squares would strike. */
MASK_INLINE Mask mask_around(Mask mask)
{
    return mask_widen(mask_widen(mask, BOMBZ_RIGHT), BOMBZ_UP);
}

MASK_INLINE Mask mask_edge(void)
{
    Mask all = mask_not((Mask){0}), inside = all;

    FOR_EACH_HEADING (heading)
        inside = mask_and(inside, mask_after(all, heading));
    return mask_not(inside);
}

/* Flood fill: the seeds, and all that steps over `walkable` lead to from them. */
static inline Mask mask_flood(Mask seeds, Mask walkable)
{
    for (Mask fresh = seeds; mask_any(fresh); seeds = mask_or(seeds, fresh))
        fresh = mask_without(mask_and(mask_beside(fresh), walkable), seeds);
    return seeds;
}

/* The seeds, and all the bombs that they would set off. */
static inline Mask mask_chain(Mask seeds, Mask bombs)
{
    for (Mask fresh = seeds; mask_any(fresh); seeds = mask_or(seeds, fresh))
        fresh = mask_without(mask_and(mask_around(fresh), bombs), seeds);
    return seeds;
}

/* Removes one of the mask's squares and returns it; BOMBZ_NOWHERE if there is none. */
MASK_INLINE BombzSquare mask_take(Mask *mask)
{
    FOR_EACH_WORD (word) {
        if (mask->words[word]) {
            int bit = __builtin_ctzll(mask->words[word]);

            mask->words[word] &= mask->words[word] - 1;
            return (bit / MASK_STRIDE * MASK_WORDS + word) * BOMBZ_WIDTH + bit % MASK_STRIDE;
        }
    }
    return BOMBZ_NOWHERE;
}

/* It empties the mask. */
#define FOR_EACH_SQUARE(square, mask)                                                              \
    for (BombzSquare square; ((square) = mask_take(&(mask))) >= 0;)

MASK_INLINE BombzSquare mask_first(Mask mask)
{
    return mask_take(&mask);
}

/* Counting from 0, in the order of mask_take(). */
static inline BombzSquare mask_nth(Mask mask, guint n)
{
    for (; n > 0; n--)
        mask_take(&mask);
    return mask_first(mask);
}

static inline guint mask_count(Mask mask)
{
    guint count = 0;

    FOR_EACH_WORD (word)
        count += __builtin_popcountll(mask.words[word]);
    return count;
}
