#include "candidates.h"

MASK_INLINE void add_candidates(KyeCandidates *candidates, KyeCandidateKind kind, Mask stands,
                                int direction)
{
    KyeCandidateList *list = &candidates->kinds[kind];
    guint16 squares[KYE_SQUARES];

    stands = mask_and(stands, candidates->reach);
    if (!mask_any(stands))
        return;

    guint count = mask_list(stands, squares);

    for (guint i = 0; i < count && list->count < G_N_ELEMENTS(list->items); i++)
        list->items[list->count++] = (KyeCandidate){squares[i], direction};
}

/* The squares from which a diagonal step, with empty squares on both sides, leads into a mask. */
MASK_INLINE Mask before_diagonal(Mask mask, Mask empty, KyeHeading heading)
{
    KyeHeading next = kye_left_of(heading);

    return mask_and(mask_before(mask_and(mask_before(mask, next), empty), heading),
                    mask_before(empty, next));
}

/* A soft block or a diamond counts as room to push into, since the walk there may eat it. */
static void add_pushes(KyeCandidates *candidates, const KyeBitboards *bitboards)
{
    Mask empty = kye_bitboards_find(bitboards, KYE_KINDS_OPEN);
    Mask room = mask_or(kye_bitboards_floor(bitboards), bitboards->things[KYE_HUNGRY_BLACKY]);
    Mask pieces = kye_bitboards_find(bitboards, KYE_KINDS_HARMLESS_PIECE);

    FOR_EACH_HEADING (heading) {
        Mask straight = mask_and(pieces, mask_before(room, heading));
        Mask diagonal = mask_and(pieces, before_diagonal(room, empty, heading));

        add_candidates(candidates, KYE_CANDIDATE_PUSH, mask_before(straight, heading), heading);
        add_candidates(candidates, KYE_CANDIDATE_PUSH, before_diagonal(diagonal, empty, heading),
                       KYE_HEADINGS + heading);
    }
}

static void add_drags(KyeCandidates *candidates, const KyeBitboards *bitboards)
{
    FOR_EACH_HEADING (heading) {
        Mask touching = mask_after(kye_bitboards_stickers(bitboards, heading), heading);
        Mask attracting = mask_after(mask_and(touching, candidates->reach), heading);

        add_candidates(
            candidates, KYE_CANDIDATE_DRAG,
            mask_and(mask_or(touching, attracting), mask_before(candidates->reach, heading)),
            heading);
    }
}

void kye_list_candidates(KyeCandidates *candidates, const KyeBitboards *bitboards,
                         const KyeState *state)
{
    const Mask *things = bitboards->things;
    Mask deadly = kye_bitboards_find(bitboards, KYE_KINDS_DEADLY_PIECE);
    Mask floor = mask_or(kye_bitboards_floor(bitboards), kye_bitboards_beasts(bitboards));
    KyeWalkable walkable = kye_bitboards_walkable(bitboards, floor, (Mask){0});

    candidates->reach = things[KYE_PLAYER];
    kye_flood(&candidates->reach, &walkable);
    for (int kind = 0; kind < KYE_CANDIDATE_KINDS; kind++)
        candidates->kinds[kind].count = 0;

    add_pushes(candidates, bitboards);
    add_drags(candidates, bitboards);
    FOR_EACH_HEADING (heading) {
        Mask diggable = mask_or(things[KYE_SOFT_BLOCK],
                                kye_bitboards_find_headed(bitboards, KYE_KIND_DOOR, heading));

        add_candidates(candidates, KYE_CANDIDATE_TAKE, mask_before(things[KYE_DIAMOND], heading),
                       heading);
        add_candidates(candidates, KYE_CANDIDATE_DIG, mask_before(diggable, heading), heading);
        if (state->lives > 1)
            add_candidates(candidates, KYE_CANDIDATE_DIE, mask_before(deadly, heading), heading);
    }
}
