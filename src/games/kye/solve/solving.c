#include "solving.h"

#include "games/kye/player.h"
#include "heuristic.h"
#include "moves.h"
#include "proof.h"

struct Guide {
    KyeWays ways;
    KyeSurvey survey;
};

static const KyeChart *chart(Guide *guide, const State *state)
{
    kye_chart_update(&guide->ways.chart, (const KyeState *)state);
    return &guide->ways.chart;
}

static void survey(Guide *guide, const State *state)
{
    kye_survey(&guide->survey, chart(guide, state), (const KyeState *)state);
}

static gboolean play_move(Guide *guide, Trial *trial, guint number)
{
    kye_play_move(&guide->survey, &guide->ways, trial, number);
    return TRUE;
}

static guint64 key(const State *game_state)
{
    const KyeState *state = (const KyeState *)game_state;

    return key_mix_bytes(state->lives, state->board, KYE_SQUARES);
}

/* A feature is a thing, or nothing, newly on a square. Beasts roam too much to be news. */
static void appraise(Guide *guide, const State *game_before, const State *game_after,
                     Appraisal *appraisal)
{
    const KyeState *before = (const KyeState *)game_before;
    const KyeState *after = (const KyeState *)game_after;
    guint16 changes[KYE_SQUARES];
    guint count = kye_list_changes(before->board, after->board, changes);

    kye_guess_distance(chart(guide, game_after), after, appraisal);
    appraisal->place = KYE_PLAYER * KYE_SQUARES + after->kye;
    for (guint i = 0; i < count; i++) {
        KyeThing was = before->board[changes[i]], thing = after->board[changes[i]];

        if (thing != KYE_PLAYER && !kye_is_beast(thing == KYE_EMPTY ? was : thing))
            appraisal_add_feature(appraisal, thing * KYE_SQUARES + changes[i]);
    }
}

static gboolean walk(Guide *guide, Trial *trial, Point square)
{
    return kye_walk_to(&guide->ways, trial, kye_square(square.x, square.y));
}

static gboolean lures_sticker(const KyeState *state, KyeSquare square)
{
    for (int heading = 0; heading < KYE_HEADINGS; heading++) {
        KyeSquare gap = square + kye_steps[heading];

        if (state->board[gap] <= KYE_PLAYER &&
            state->board[gap + kye_steps[heading]] == kye_sticker_along(heading))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_deed(const State *game_state, Input input)
{
    const KyeState *state = (const KyeState *)game_state;
    Point direction = input_direction(input);
    KyeSquare to = state->kye + kye_square(direction.x, direction.y);

    return kye_judge_move(state, direction) != KYE_MOVE_NOTHING &&
           (!kye_is_empty(state, to) || lures_sticker(state, to));
}

static gboolean is_hopeless(Guide *guide, const State *state)
{
    const KyeChart *now = chart(guide, state);
    Mask reach = kye_find_utmost_reach(now, (const KyeState *)state);

    return mask_any(mask_without(now->things[KYE_DIAMOND], reach));
}

static void normalise(State *state)
{
    kye_normalise((KyeState *)state);
}

const GameSolving kye_solving = {
    .guide_size = sizeof(Guide),
    .survey = survey,
    .play_move = play_move,
    .key = key,
    .appraise = appraise,
    .walk = walk,
    .is_deed = is_deed,
    .prizes = KYE_EVENT_DIAMOND,
    .mishaps = KYE_EVENT_HURT,
    .is_hopeless = is_hopeless,
    .normalise = normalise,
};
