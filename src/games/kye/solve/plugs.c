/*
 * One block at a time is taken exactly, as in Sokoban with a single box, while all else stays
 * relaxed: for each square that the block can come to, where the player can then be.
 */
#include "plugs.h"

/* They neither move by themselves nor vanish. */
#define KINDS_OF_PLUG (KYE_KIND_BLOCK | KYE_KIND_ROUND_BLOCK | KYE_KIND_TURNER | KYE_KIND_SHOOTER)

/* For all the blocks together, so that no board holds up the window. Giving up proves nothing. */
#define MAX_FLOODS 1000

typedef struct {
    const KyeReachability *relaxed;
    Mask player, food, diamonds;
    int floods_left;

    /* Of the block in hand. */
    Mask places, pending;
    Mask beside[KYE_SQUARES]; /* for each of its places, where the player can be */
    Mask visited;             /* by the player */
} Analysis;

static Mask walk_round(Analysis *analysis, Mask from, Mask obstacles)
{
    KyeWalkable walkable;

    FOR_EACH_HEADING (heading)
        walkable.entries[heading] =
            mask_without(analysis->relaxed->walkable.entries[heading], obstacles);
    from = mask_without(mask_or(from, analysis->relaxed->rebirths), obstacles);
    kye_flood(&from, &walkable);
    analysis->floods_left--;
    return from;
}

static void place_block(Analysis *analysis, KyeSquare square, Mask player)
{
    Mask block = mask_of(square);
    Mask known = mask_has(&analysis->places, square) ? analysis->beside[square] : (Mask){0};

    if (!mask_any(mask_without(player, mask_or(known, block))))
        return;
    analysis->beside[square] = walk_round(analysis, mask_or(known, player), block);
    analysis->visited = mask_or(analysis->visited, analysis->beside[square]);
    analysis->places = mask_or(analysis->places, block);
    analysis->pending = mask_or(analysis->pending, block);
}

/* FALSE if a blacky might swallow it. */
static gboolean move_block(Analysis *analysis, const Mask *room, KyeSquare to, Mask player)
{
    if (mask_has(room, to))
        place_block(analysis, to, player);
    return !mask_has(&analysis->relaxed->blackies, to);
}

/* FALSE if the block might be got rid of. */
static gboolean try_every_move(Analysis *analysis, KyeSquare block)
{
    Mask player = analysis->beside[block];
    Mask room =
        mask_without(analysis->relaxed->open, mask_without(analysis->food, analysis->visited));
    gboolean has_room_all_round = TRUE, stays = TRUE;

    for (KyeHeading heading = 0; heading < KYE_HEADINGS; heading++)
        has_room_all_round &= mask_has(&room, block + kye_steps[heading]);
    for (KyeHeading heading = 0; heading < KYE_HEADINGS; heading++) {
        int step = kye_steps[heading], diagonal = step + kye_steps[kye_left_of(heading)];

        if (mask_has(&analysis->relaxed->drift[heading], block))
            stays &= move_block(analysis, &room, block + step, player);
        if (mask_has(&player, block - step))
            stays &= move_block(analysis, &room, block + step, mask_of(block));
        if (has_room_all_round && mask_has(&player, block - diagonal))
            stays &= move_block(analysis, &room, block + diagonal, mask_of(block));
    }
    return stays;
}

static Mask find_unvisited_diamonds(const Analysis *analysis)
{
    return mask_without(analysis->diamonds, analysis->visited);
}

static gboolean is_plug(Analysis *analysis, KyeSquare block)
{
    guint16 squares[KYE_SQUARES];

    analysis->places = analysis->pending = analysis->visited = (Mask){0};
    place_block(analysis, block, analysis->player);
    while (mask_any(analysis->pending)) {
        Mask uneaten = mask_without(analysis->food, analysis->visited);
        guint count = mask_list(analysis->pending, squares);

        analysis->pending = (Mask){0};
        for (guint i = 0; i < count; i++) {
            if (!try_every_move(analysis, squares[i]) || analysis->floods_left <= 0 ||
                !mask_any(find_unvisited_diamonds(analysis)))
                return FALSE;
        }

        /* What has been eaten makes room for pushes that were refused. */
        if (mask_any(mask_and(uneaten, analysis->visited)))
            analysis->pending = analysis->places;
    }
    return TRUE;
}

/* Most blocks can be walked round, so they are cleared many at a time, by halves. */
static KyeSquare find_among(Analysis *analysis, const guint16 *blocks, guint count)
{
    Mask obstacles = {0};

    for (guint i = 0; i < count; i++)
        mask_toggle(&obstacles, blocks[i]);
    if (count == 0 || analysis->floods_left <= 0 ||
        !mask_any(
            mask_without(analysis->diamonds, walk_round(analysis, analysis->player, obstacles))))
        return KYE_NOWHERE;
    if (count == 1)
        return is_plug(analysis, blocks[0]) ? blocks[0] : KYE_NOWHERE;

    KyeSquare plug = find_among(analysis, blocks, count / 2);

    return plug != KYE_NOWHERE ? plug : find_among(analysis, blocks + count / 2, count - count / 2);
}

KyeSquare kye_find_plug(const KyeReachability *reachability, const KyeBitboards *bitboards,
                        const KyeState *state, Mask *diamonds)
{
    guint16 blocks[KYE_SQUARES];
    guint count = mask_list(
        mask_and(kye_bitboards_find(bitboards, KINDS_OF_PLUG), reachability->reach), blocks);
    Analysis analysis = {
        .relaxed = reachability,
        .player = mask_of(state->kye),
        .food = kye_bitboards_find(bitboards, KYE_KIND_FOOD),
        .diamonds = bitboards->things[KYE_DIAMOND],
        .floods_left = MAX_FLOODS,
    };
    KyeSquare plug = find_among(&analysis, blocks, count);

    *diamonds = find_unvisited_diamonds(&analysis);
    return plug;
}
