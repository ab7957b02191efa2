#include "bitboards.h"

#include <string.h>

/* The first is in the lowest byte. */
static inline guint64 eight_squares(const guint8 *first)
{
    guint64 squares;

    memcpy(&squares, first, sizeof squares);
    return GUINT64_FROM_LE(squares);
}

guint kye_list_changes(const guint8 *board, const guint8 *other, guint16 squares[KYE_SQUARES])
{
    guint count = 0;

    for (KyeSquare first = 0; first < KYE_SQUARES; first += 8) {
        guint64 differing = eight_squares(board + first) ^ eight_squares(other + first);

        while (differing) {
            int bit = __builtin_ctzll(differing) & ~7;

            squares[count++] = first + bit / 8;
            differing &= ~((guint64)0xff << bit);
        }
    }
    return count;
}

void kye_bitboards_update(KyeBitboards *bitboards, const KyeState *state)
{
    guint16 changes[KYE_SQUARES];
    guint count = kye_list_changes(bitboards->board, state->board, changes);
    gboolean is_blank = bitboards->board[KYE_NOWHERE] == KYE_EMPTY;

    for (KyeSquare square = 0; is_blank && square < KYE_SQUARES; square++)
        mask_toggle(&bitboards->things[KYE_EMPTY], square);
    for (guint i = 0; i < count; i++) {
        KyeSquare square = changes[i];

        mask_toggle(&bitboards->things[bitboards->board[square]], square);
        mask_toggle(&bitboards->things[state->board[square]], square);
        bitboards->board[square] = state->board[square];
    }
}

/* Adding a square to its row carries it along all the entries that follow. */
MASK_INLINE MaskBand spread_right(MaskBand reach, MaskBand entries)
{
    MaskBand entered = reach << 1 & entries;

    return reach | entered | (((entries + entered) ^ entries) & entries);
}

/* Up to three steps, since nothing carries this way. */
MASK_INLINE MaskBand spread_left(MaskBand reach, MaskBand entries)
{
    reach |= reach >> 1 & entries;
    return reach | (reach >> 2 & entries & entries >> 1);
}

/* Each band spreads from the one that was just done, so one sweep crosses several rows. */
void kye_flood(Mask *reach, const KyeWalkable *walkable)
{
    const Mask *entries = walkable->entries;
    Mask now = *reach, before;

    do {
        before = now;
        FOR_EACH_BAND (band) {
            now.bands[band] |=
                mask_after(now, KYE_DOWN).bands[band] & entries[KYE_DOWN].bands[band];
            now.bands[band] = spread_right(now.bands[band], entries[KYE_RIGHT].bands[band]);
        }
        FOR_EACH_BAND (from_last) {
            int band = MASK_BANDS - 1 - from_last;

            now.bands[band] |= mask_after(now, KYE_UP).bands[band] & entries[KYE_UP].bands[band];
            now.bands[band] = spread_left(now.bands[band], entries[KYE_LEFT].bands[band]);
        }
    } while (mask_any(mask_without(now, before)));
    *reach = now;
}
