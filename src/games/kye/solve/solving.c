#include "solving.h"

#include <string.h>

#include "distance.h"
#include "moves.h"

extern int T[32];

static void survey(Guide *guide, const State *state)
{
    kye_survey((KyeSurvey *)guide, (const KyeState *)state);
}

static gboolean play_move(Guide *guide, Trial *trial, guint number)
{
    return kye_play_move((KyeSurvey *)guide, trial, number);
}

/* Eight squares at a time. */
static guint64 squares_from(const KyeState *state, KyeSquare first)
{
    guint64 squares;

    memcpy(&squares, state->board + first, sizeof squares);
    return squares;
}

static guint64 key(const State *game_state)
{
    const KyeState *state = (const KyeState *)game_state;
    guint64 key = state->lives;

    for (KyeSquare square = 0; square < KYE_SQUARES; square += 8)
        key = key_mix(key, squares_from(state, square));
    return key;
}

static void appraise(Guide *guide, const State *game_before, const State *game_after,
                     Appraisal *appraisal)
{
    const KyeState *before = (const KyeState *)game_before;
    const KyeState *after = (const KyeState *)game_after;

    appraisal->distance = kye_guess_distance(after);
    appraisal_add_feature(appraisal, after->kye);
    for (KyeSquare square = 0; square < KYE_SQUARES; square++) {
        KyeThing thing = after->board[square];

        if (thing == KYE_DIAMOND)
            appraisal->stage = key_mix(appraisal->stage, square);
        if (thing != before->board[square] && kye_is_piece(thing) && !kye_is_beast(thing))
            appraisal_add_feature(appraisal, thing * KYE_SQUARES + square);
    }
}

static gboolean walk(Guide *guide, Trial *trial, Point square)
{
    KyeWays *ways = &((KyeSurvey *)guide)->ways;
    KyeSquare goal = kye_square(square.x, square.y);

    kye_find_ways(ways, (const KyeState *)trial->state, goal);
    return kye_follow_ways(ways, trial, goal);
}

const GameSolving kye_solving = {
    .guide_size = sizeof(KyeSurvey),
    .survey = survey,
    .play_move = play_move,
    .key = key,
    .appraise = appraise,
    .walk = walk,
    .deeds = KYE_EVENT_DIAMOND | KYE_EVENT_PUSH | KYE_EVENT_SOFT_BLOCK,
    .mishaps = KYE_EVENT_HURT,
};
