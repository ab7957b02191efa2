#include "agenda.h"

#include <string.h>

enum {
    BLAME_FOR_A_ROUND = 16, /* a quarter fades with each round, so the total stays below 64 */
    BLAME_PER_WEIGHT = 4,
};

static void blame_diamonds(KyeAgenda *agenda, const Mask *left)
{
    memset(agenda->weight_bits, 0, sizeof agenda->weight_bits);
    for (KyeSquare square = 0; square < KYE_SQUARES; square++) {
        guint blame = agenda->blame[square] * 3 / 4 + BLAME_FOR_A_ROUND * mask_has(left, square);

        agenda->blame[square] = blame;
        for (int bit = 0; bit < KYE_WEIGHT_BITS; bit++) {
            if (blame / BLAME_PER_WEIGHT >> bit & 1)
                mask_toggle(&agenda->weight_bits[bit], square);
        }
    }
}

static void set_target(KyeAgenda *agenda, const KyeBitboards *bitboards, KyeSquare target)
{
    Mask closed = kye_bitboards_find(bitboards, KYE_KIND_WALL), fresh = mask_of(target);
    guint16 squares[KYE_SQUARES];

    agenda->target = target;
    memset(agenda->distances, G_MAXUINT8, sizeof agenda->distances);
    for (int distance = 0; mask_any(fresh) && distance < G_MAXUINT8; distance++) {
        for (guint i = 0, count = mask_list(fresh, squares); i < count; i++)
            agenda->distances[squares[i]] = distance;
        closed = mask_or(closed, fresh);
        fresh = mask_without(mask_beside(fresh), closed);
    }
}

void kye_agenda_update(KyeAgenda *agenda, const KyeBitboards *bitboards, Trial *trial)
{
    guint16 left[KYE_SQUARES];
    guint count = mask_list(bitboards->things[KYE_DIAMOND], left);

    blame_diamonds(agenda, &bitboards->things[KYE_DIAMOND]);
    if (count > 0)
        set_target(agenda, bitboards, left[trial_random(trial, count)]);
}

guint kye_agenda_weigh(const KyeAgenda *agenda, const Mask *diamonds)
{
    guint weight = mask_count(*diamonds);

    for (int bit = 0; bit < KYE_WEIGHT_BITS; bit++)
        weight += mask_count(mask_and(*diamonds, agenda->weight_bits[bit])) << bit;
    return weight;
}
