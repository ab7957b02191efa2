/*
 * A relaxed reachability estimate: remove each piece that could move, without asking where it would
 * end up; flood fill from the player; repeat. Each repetition is a layer. A diamond costs more the
 * later its layer, and far more if it is never reached.
 */
#include "heuristic.h"

#include <math.h>

/* Each is for one diamond, and is scaled for more. */
enum {
    COST_OF_FETCHING = 10,
    COST_OF_FIRST_LAYER = 30,
    COST_OF_EASY_LAYER = 8,
    COST_OF_HARD_LAYER = 20,
    COST_OF_UNREACHABLE = 300,
    SIMPLE_COST = 60,
};

enum {
    COST_OF_ANY_UNREACHABLE = 200,
    COST_OF_LIFE = 20,
    SIMPLE_COST_OF_LIFE = 10,
    COST_OF_LOOSE_BEAST = 8,
    COST_OF_GUARDED_SQUARE = 2,

    TOOL_RANGE = 6, /* how far a sticker or a bouncer might be brought to work on a piece */
    SQUARES_PER_PARTITION = 8,
};

typedef struct {
    const KyeBitboards *bitboards;
    Mask reach;
    Mask open;     /* squares that a piece could move to */
    Mask blocking; /* pieces that are still in the way */
    Mask guarded;  /* beside a beast that a sticker holds */
    Mask blackies;
    Mask movers[KYE_HEADINGS];  /* pieces that would go that way by themselves */
    Mask rollers[KYE_HEADINGS]; /* rockies heading that way, into something round */
} Relaxation;

MASK_INLINE Mask find_bouncers(const KyeBitboards *bitboards, KyeHeading heading)
{
    return mask_or(kye_bitboards_find_headed(bitboards, KYE_KIND_BOUNCER, heading),
                   kye_bitboards_find_headed(bitboards, KYE_KIND_BOUNCER, kye_opposite(heading)));
}

static void find_movers(Relaxation *relaxation, const KyeBitboards *bitboards, Mask held)
{
    const Mask *things = bitboards->things;
    Mask turners = kye_bitboards_find(bitboards, KYE_KIND_TURNER);
    Mask walls = kye_bitboards_find(bitboards, KYE_KIND_WALL);
    Mask round = mask_or(things[KYE_ROUND_BLOCK], kye_bitboards_find(bitboards, KYE_KIND_ROCKY));
    Mask turning = {0};

    round = mask_or(round, mask_without(walls, things[KYE_PLAIN_WALL]));
    FOR_EACH_HEADING (heading)
        turning = mask_or(turning, mask_and(kye_bitboards_sliders(bitboards, heading),
                                            mask_before(turners, heading)));
    FOR_EACH_HEADING (heading) {
        Mask movers =
            mask_or(kye_bitboards_sliders(bitboards, heading), find_bouncers(bitboards, heading));

        relaxation->movers[heading] = mask_without(mask_or(movers, turning), held);
        relaxation->rollers[heading] =
            mask_and(kye_bitboards_find_headed(bitboards, KYE_KIND_ROCKY, heading),
                     mask_before(round, heading));
    }
}

/* A beast that is free to roam is taken to be out of the way. */
static void begin_relaxation(Relaxation *relaxation, const KyeBitboards *bitboards)
{
    Mask held = mask_or(mask_along(kye_bitboards_stickers(bitboards, KYE_UP), KYE_UP),
                        mask_along(kye_bitboards_stickers(bitboards, KYE_RIGHT), KYE_RIGHT));
    Mask beasts = kye_bitboards_beasts(bitboards);
    Mask pinned = mask_and(beasts, held);

    relaxation->bitboards = bitboards;
    relaxation->reach = bitboards->things[KYE_PLAYER];
    relaxation->open =
        mask_or(kye_bitboards_find(bitboards, KYE_KINDS_OPEN), mask_without(beasts, pinned));
    relaxation->blocking = mask_or(kye_bitboards_find(bitboards, KYE_KINDS_HARMLESS_PIECE), pinned);
    relaxation->guarded = mask_beside(pinned);
    relaxation->blackies = kye_bitboards_find(bitboards, KYE_KIND_BLACKY);
    find_movers(relaxation, bitboards, held);
}

static void flood(Relaxation *relaxation)
{
    Mask edible = kye_bitboards_find(relaxation->bitboards, KYE_KIND_FOOD);
    KyeWalkable walkable = kye_bitboards_walkable(
        relaxation->bitboards, mask_or(relaxation->open, edible), relaxation->guarded);

    kye_flood(&relaxation->reach, &walkable);
    relaxation->open = mask_or(relaxation->open, mask_and(edible, relaxation->reach));
}

MASK_INLINE gboolean remove_pieces(Relaxation *relaxation, Mask pieces)
{
    relaxation->blocking = mask_without(relaxation->blocking, pieces);
    relaxation->open = mask_or(relaxation->open, pieces);
    return mask_any(pieces);
}

/* Whatever the player could push or drag, and whatever would slide or roll away. */
static gboolean remove_easy_pieces(Relaxation *relaxation)
{
    Mask room = mask_or(relaxation->open, relaxation->blackies);
    Mask movable = {0};

    FOR_EACH_HEADING (heading) {
        Mask attracted = mask_and(kye_bitboards_stickers(relaxation->bitboards, heading),
                                  mask_before(mask_before(relaxation->reach, heading), heading));
        Mask pushed = mask_after(relaxation->reach, heading);
        Mask driven = mask_or(relaxation->movers[heading], mask_or(pushed, attracted));
        Mask slopes = mask_and(relaxation->open, mask_before(relaxation->open, heading));
        Mask by_slope = mask_along(slopes, kye_left_of(heading));

        movable = mask_or(movable, mask_and(driven, mask_before(room, heading)));
        movable = mask_or(movable, mask_and(relaxation->rollers[heading], by_slope));
    }
    return remove_pieces(relaxation, mask_and(movable, relaxation->blocking));
}

/* The open squares to which any of these pieces might be brought. */
static Mask find_range(const Relaxation *relaxation, Mask pieces)
{
    Mask range = mask_and(pieces, relaxation->open);

    for (int i = 0; i < TOOL_RANGE && mask_any(range); i++)
        range = mask_or(range, mask_and(mask_beside(range), relaxation->open));
    return range;
}

/* Whatever needs a sticker, a bouncer or a long wait. Pinned beasts stop guarding, too. */
static gboolean remove_hard_pieces(Relaxation *relaxation)
{
    const KyeBitboards *bitboards = relaxation->bitboards;
    Mask movable = mask_and(kye_bitboards_find(bitboards, KYE_KIND_TIMER), relaxation->blocking);
    Mask shovable =
        mask_or(relaxation->blocking, mask_without(relaxation->blackies, relaxation->open));
    gboolean was_guarded = mask_any(relaxation->guarded);

    for (KyeHeading axis = KYE_RIGHT; axis <= KYE_UP; axis++) {
        Mask stickers = find_range(relaxation, kye_bitboards_stickers(bitboards, axis));
        Mask bouncers = find_range(relaxation, find_bouncers(bitboards, axis));

        for (KyeHeading heading = axis; heading < KYE_HEADINGS; heading += 2) {
            Mask pulled = mask_and(relaxation->blocking,
                                   mask_before(mask_before(stickers, heading), heading));
            Mask shoved = mask_and(shovable, mask_after(bouncers, heading));

            movable = mask_or(
                movable, mask_and(mask_or(pulled, shoved), mask_before(relaxation->open, heading)));
        }
    }
    relaxation->guarded = (Mask){0};
    return remove_pieces(relaxation, movable) || was_guarded;
}

static gboolean add_rebirth(Relaxation *relaxation, const KyeState *state)
{
    Mask deadly = kye_bitboards_find(relaxation->bitboards, KYE_KINDS_DEADLY_PIECE);

    if (state->lives < 2 || mask_has(&relaxation->reach, state->start) ||
        !mask_any(mask_and(mask_beside(relaxation->reach), deadly)))
        return FALSE;
    mask_toggle(&relaxation->reach, state->start);
    return TRUE;
}

/* Removes one more layer of pieces, and returns its cost; 0 if nothing can be removed. */
static guint relax_once(Relaxation *relaxation, const KyeState *state, gboolean is_first)
{
    if (remove_easy_pieces(relaxation))
        return is_first ? COST_OF_FIRST_LAYER : COST_OF_EASY_LAYER;
    return remove_hard_pieces(relaxation) || add_rebirth(relaxation, state) ? COST_OF_HARD_LAYER
                                                                            : 0;
}

/* Many diamonds are not much more work than one, so the cost grows as the root of their weight. */
static guint scale(guint cost, guint diamonds)
{
    return (guint)((float)cost * sqrtf((float)diamonds));
}

static guint cost_of_reaching_diamonds(Relaxation *relaxation, const KyeState *state,
                                       const KyeAgenda *agenda)
{
    Mask diamonds = relaxation->bitboards->things[KYE_DIAMOND];

    for (guint total = 0, left = 0;; flood(relaxation)) {
        if (left == 0 || mask_any(mask_and(diamonds, relaxation->reach))) {
            diamonds = mask_without(diamonds, relaxation->reach);
            left = kye_agenda_weigh(agenda, &diamonds);
        }
        if (left == 0)
            return total;

        guint cost = relax_once(relaxation, state, total == 0);

        if (cost == 0)
            return total + scale(COST_OF_UNREACHABLE, left) + COST_OF_ANY_UNREACHABLE;
        total += scale(cost, left);
    }
}

/* So that it pays to shut a beast in, or feed it to a blacky. Ask before any piece is removed. */
static guint cost_of_beasts(const Relaxation *relaxation)
{
    Mask loose = mask_and(kye_bitboards_beasts(relaxation->bitboards), relaxation->reach);

    return COST_OF_LOOSE_BEAST * mask_count(loose) +
           COST_OF_GUARDED_SQUARE * mask_count(relaxation->guarded);
}

static guint64 key_of(Mask mask)
{
    return key_mix_bytes(1, &mask, sizeof mask);
}

void kye_compute_heuristic(const KyeBitboards *bitboards, const KyeState *state,
                           const KyeAgenda *agenda, Evaluation *evaluation)
{
    Mask diamonds = bitboards->things[KYE_DIAMOND];
    guint lives_lost = KYE_LIVES - state->lives;
    guint weight = kye_agenda_weigh(agenda, &diamonds);
    Relaxation relaxation;

    begin_relaxation(&relaxation, bitboards);
    flood(&relaxation);
    evaluation->partition =
        key_mix(key_of(diamonds), mask_count(relaxation.reach) / SQUARES_PER_PARTITION);
    evaluation_add_feature(evaluation, key_of(mask_without(diamonds, relaxation.reach)));
    evaluation->simple_heuristic = scale(SIMPLE_COST, weight) + SIMPLE_COST_OF_LIFE * lives_lost;
    evaluation->heuristic =
        scale(COST_OF_FETCHING, weight) + COST_OF_LIFE * lives_lost + cost_of_beasts(&relaxation);
    evaluation->heuristic += cost_of_reaching_diamonds(&relaxation, state, agenda);
}
