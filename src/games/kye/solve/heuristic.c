/*
 * The board is thawed in waves. Each wave melts away every piece that could move, without asking
 * where it would end up, and lets Kye flood into the gaps. A diamond costs more the later he
 * reaches it, and far more if he never does.
 */
#include "heuristic.h"

#include <math.h>

/* Each is for one diamond, and is scaled for more. */
enum {
    COST_OF_FETCHING = 10,
    COST_OF_FIRST_WAVE = 30,
    COST_OF_EASY_WAVE = 8,
    COST_OF_HARD_WAVE = 20,
    COST_OF_SEALED = 300,
    PLAIN_COST = 60,
};

enum {
    COST_OF_ANY_SEALED = 200,
    COST_OF_LIFE = 20,
    PLAIN_COST_OF_LIFE = 10,

    HAULING_RANGE = 6, /* how far a sticker or a bouncer might be brought to work on a piece */
    ROOM_PER_STAGE = 8,
};

typedef struct {
    const KyeChart *chart;
    Mask reach;
    Mask open;    /* squares that a piece could move to */
    Mask frozen;  /* pieces that are still in the way */
    Mask guarded; /* beside a beast that is pinned */
    Mask blackies;
    Mask movers[KYE_HEADINGS];  /* pieces that would go that way by themselves */
    Mask rollers[KYE_HEADINGS]; /* rockies heading that way, into something round */
} Thaw;

MASK_INLINE Mask find_bouncers(const KyeChart *chart, KyeHeading heading)
{
    return mask_or(chart->things[KYE_BOUNCER + heading],
                   chart->things[KYE_BOUNCER + (heading + 2) % KYE_HEADINGS]);
}

static void find_movers(Thaw *thaw, const KyeChart *chart, Mask held)
{
    const Mask *things = chart->things;
    Mask turners = kye_chart_find(chart, KYE_CLOCKER, KYE_TIMER);
    Mask walls = kye_chart_find(chart, KYE_WALL, KYE_BLOCK);
    Mask round = mask_or(things[KYE_ROUND_BLOCK], kye_chart_find(chart, KYE_ROCKY, KYE_BOUNCER));
    Mask turning = {0};

    round = mask_or(round, mask_without(walls, things[KYE_PLAIN_WALL]));
    FOR_EACH_HEADING (heading)
        turning = mask_or(
            turning, mask_and(kye_chart_sliders(chart, heading), mask_before(turners, heading)));
    FOR_EACH_HEADING (heading) {
        Mask movers = mask_or(kye_chart_sliders(chart, heading), find_bouncers(chart, heading));

        thaw->movers[heading] = mask_without(mask_or(movers, turning), held);
        thaw->rollers[heading] = mask_and(things[KYE_ROCKY + heading], mask_before(round, heading));
    }
}

/* A beast that is free to roam is taken to be out of the way. */
static void begin_thaw(Thaw *thaw, const KyeChart *chart)
{
    Mask held = mask_or(mask_along(kye_chart_stickers(chart, KYE_UP), KYE_UP),
                        mask_along(kye_chart_stickers(chart, KYE_RIGHT), KYE_RIGHT));
    Mask beasts = kye_chart_beasts(chart);
    Mask pinned = mask_and(beasts, held);

    thaw->chart = chart;
    thaw->reach = chart->things[KYE_PLAYER];
    thaw->open =
        mask_or(kye_chart_find(chart, KYE_EMPTY, KYE_SOFT_BLOCK), mask_without(beasts, pinned));
    thaw->frozen = mask_or(kye_chart_find(chart, KYE_BLOCK, KYE_HUNGRY_BLACKY), pinned);
    thaw->guarded = mask_beside(pinned);
    thaw->blackies = kye_chart_find(chart, KYE_HUNGRY_BLACKY, KYE_TWISTER);
    find_movers(thaw, chart, held);
}

static void flood(Thaw *thaw)
{
    Mask meals = kye_chart_find(thaw->chart, KYE_SOFT_BLOCK, KYE_DOOR);
    KyeGround ground = kye_chart_ground(thaw->chart, mask_or(thaw->open, meals), thaw->guarded);

    kye_flood(&thaw->reach, &ground);
    thaw->open = mask_or(thaw->open, mask_and(meals, thaw->reach));
}

MASK_INLINE gboolean melt(Thaw *thaw, Mask pieces)
{
    thaw->frozen = mask_without(thaw->frozen, pieces);
    thaw->open = mask_or(thaw->open, pieces);
    return mask_any(pieces);
}

/* Whatever Kye could push or drag, and whatever would slide or roll away. */
static gboolean melt_the_easy(Thaw *thaw)
{
    Mask room = mask_or(thaw->open, thaw->blackies);
    Mask loose = {0};

    FOR_EACH_HEADING (heading) {
        Mask lured = mask_and(kye_chart_stickers(thaw->chart, heading),
                              mask_before(mask_before(thaw->reach, heading), heading));
        Mask pushed = mask_after(thaw->reach, heading);
        Mask driven = mask_or(thaw->movers[heading], mask_or(pushed, lured));
        Mask slopes = mask_and(thaw->open, mask_before(thaw->open, heading));
        Mask by_slope = mask_along(slopes, (heading + 1) % KYE_HEADINGS);

        loose = mask_or(loose, mask_and(driven, mask_before(room, heading)));
        loose = mask_or(loose, mask_and(thaw->rollers[heading], by_slope));
    }
    return melt(thaw, mask_and(loose, thaw->frozen));
}

static Mask haul(const Thaw *thaw, Mask pieces)
{
    Mask range = mask_and(pieces, thaw->open);

    for (int i = 0; i < HAULING_RANGE && mask_any(range); i++)
        range = mask_or(range, mask_and(mask_beside(range), thaw->open));
    return range;
}

/* Whatever needs a sticker, a bouncer or a long wait. Pinned beasts stop guarding, too. */
static gboolean melt_the_hard(Thaw *thaw)
{
    const KyeChart *chart = thaw->chart;
    Mask loose = mask_and(kye_chart_find(chart, KYE_TIMER, KYE_AUTOSLIDER), thaw->frozen);
    Mask shovable = mask_or(thaw->frozen, mask_without(thaw->blackies, thaw->open));
    gboolean was_guarded = mask_any(thaw->guarded);

    for (KyeHeading axis = KYE_RIGHT; axis <= KYE_UP; axis++) {
        Mask stickers = haul(thaw, kye_chart_stickers(chart, axis));
        Mask bouncers = haul(thaw, find_bouncers(chart, axis));

        for (KyeHeading heading = axis; heading < KYE_HEADINGS; heading += 2) {
            Mask pulled =
                mask_and(thaw->frozen, mask_before(mask_before(stickers, heading), heading));
            Mask shoved = mask_and(shovable, mask_after(bouncers, heading));

            loose =
                mask_or(loose, mask_and(mask_or(pulled, shoved), mask_before(thaw->open, heading)));
        }
    }
    thaw->guarded = (Mask){0};
    return melt(thaw, loose) || was_guarded;
}

static gboolean be_reborn(Thaw *thaw, const KyeState *state)
{
    Mask deadly = kye_chart_find(thaw->chart, KYE_HUNGRY_BLACKY, KYE_THINGS);

    if (state->lives < 2 || mask_has(&thaw->reach, state->start) ||
        !mask_any(mask_and(mask_beside(thaw->reach), deadly)))
        return FALSE;
    mask_toggle(&thaw->reach, state->start);
    return TRUE;
}

/* The cost of one more wave, or 0 if nothing will melt. */
static guint make_wave(Thaw *thaw, const KyeState *state, gboolean is_first)
{
    if (melt_the_easy(thaw))
        return is_first ? COST_OF_FIRST_WAVE : COST_OF_EASY_WAVE;
    return melt_the_hard(thaw) || be_reborn(thaw, state) ? COST_OF_HARD_WAVE : 0;
}

/* A hoard is not much more work than one diamond, so the cost grows only as its square root. */
static guint scale(guint cost, guint diamonds)
{
    return (guint)((float)cost * sqrtf((float)diamonds));
}

static guint cost_of_thawing(Thaw *thaw, const KyeState *state)
{
    for (guint total = 0;; flood(thaw)) {
        guint left = mask_count(mask_without(thaw->chart->things[KYE_DIAMOND], thaw->reach));

        if (left == 0)
            return total;

        guint cost = make_wave(thaw, state, total == 0);

        if (cost == 0)
            return total + scale(COST_OF_SEALED, left) + COST_OF_ANY_SEALED;
        total += scale(cost, left);
    }
}

static guint64 key_of(Mask mask)
{
    return key_mix_bytes(1, &mask, sizeof mask);
}

void kye_guess_distance(const KyeChart *chart, const KyeState *state, Appraisal *appraisal)
{
    Mask diamonds = chart->things[KYE_DIAMOND];
    guint lives_lost = KYE_LIVES - state->lives;
    Thaw thaw;

    begin_thaw(&thaw, chart);
    flood(&thaw);
    appraisal->stage = key_mix(key_of(diamonds), mask_count(thaw.reach) / ROOM_PER_STAGE);
    appraisal_add_feature(appraisal, key_of(mask_without(diamonds, thaw.reach)));
    appraisal->plain_distance =
        scale(PLAIN_COST, state->diamonds) + PLAIN_COST_OF_LIFE * lives_lost;
    appraisal->distance = scale(COST_OF_FETCHING, state->diamonds) + COST_OF_LIFE * lives_lost +
                          cost_of_thawing(&thaw, state);
}
