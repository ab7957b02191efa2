#include "moves.h"

#include "games/kye/player.h"

extern int T[32];

static const KyeState *state_of(const Trial *trial)
{
    return (const KyeState *)trial->state;
}

static void note(KyeSurvey *survey, KyeErrandKind kind, KyeSquare square, int direction)
{
    if (survey->counts[kind] < KYE_MAX_ERRANDS)
        survey->errands[kind][survey->counts[kind]++] = (KyeErrand){square, direction};
}

static gboolean has_room_beside(const KyeState *state, KyeSquare square, int direction)
{
    return direction < KYE_HEADINGS ||
           (state->board[square + kye_steps[direction % 4]] <= KYE_PLAYER &&
            state->board[square + kye_steps[(direction + 1) % 4]] <= KYE_PLAYER);
}

static void note_errands_at_piece(KyeSurvey *survey, const KyeState *state, KyeSquare square)
{
    KyeThing thing = state->board[square];

    for (int direction = 0; direction < KYE_DIRECTIONS; direction++) {
        int step = kye_direction_steps[direction];
        KyeSquare stand = square - step;
        KyeThing beyond = state->board[square + step];

        if (!survey->ways.arrival[stand] || !has_room_beside(state, stand, direction))
            continue;
        if (kye_is_blacky(thing)) {
            if (state->lives > 1)
                note(survey, KYE_ERRAND_DIE, stand, direction);
        } else if ((beyond <= KYE_DIAMOND || beyond == KYE_HUNGRY_BLACKY) &&
                   has_room_beside(state, square, direction)) {
            note(survey, KYE_ERRAND_PUSH, stand, direction);
        }
        if (direction < KYE_HEADINGS && state->board[stand - step] <= KYE_DIAMOND &&
            thing == (direction % 2 ? KYE_STICKER_VERTICAL : KYE_STICKER_HORIZONTAL))
            note(survey, KYE_ERRAND_DRAG, stand, (direction + 2) % KYE_HEADINGS);
    }
}

static gboolean is_lively(const KyeState *state)
{
    guint64 any = 0;

    for (int i = 0; i < KYE_SET_WORDS; i++)
        any |= state->awake.words[i] | state->bouncers.words[i] | state->shooters.words[i] |
               state->timers.words[i] | state->blackies.words[i];
    return any != 0;
}

void kye_survey(KyeSurvey *survey, const KyeState *state)
{
    memset(survey->counts, 0, sizeof survey->counts);
    kye_find_ways(&survey->ways, state, KYE_EVERYWHERE);
    for (int i = 1; i < survey->ways.count; i++) {
        KyeSquare square = survey->ways.order[i];

        if (state->board[square] == KYE_DIAMOND)
            note(survey, KYE_ERRAND_DIAMOND, square, 0);
        else if (!kye_is_empty(state, square))
            note(survey, KYE_ERRAND_DIG, square, 0);
    }
    for (int position = 0; position < state->piece_count; position++)
        note_errands_at_piece(survey, state, state->pieces[position].square);
    survey->is_lively = is_lively(state);
}

/* A number from 1 to 2 ** bits, in which the small ones are the likeliest. */
static guint roll_some(Trial *trial, guint bits)
{
    return 1 + trial_roll(trial, 1U << trial_roll(trial, bits + 1));
}

static void go_straight(Trial *trial, int direction, guint steps)
{
    const KyeState *state = state_of(trial);
    Input input = kye_direction_inputs[direction];

    while (steps-- > 0 && kye_judge_move(state, input_direction(input)) != KYE_MOVE_NOTHING) {
        if (!trial_step(trial, input) || state->events & (KYE_EVENT_HURT | KYE_EVENT_SWALLOWED))
            return;
    }
}

static void wait_a_while(Trial *trial, guint ticks)
{
    while (ticks > 0 && kye_bide(trial))
        ticks--;
}

static void gather(Trial *trial, guint diamonds)
{
    KyeWays ways;

    while (diamonds-- > 0 && trial->outcome == OUTCOME_PLAYING) {
        KyeSquare diamond = kye_find_ways(&ways, state_of(trial), KYE_ANY_DIAMOND);

        if (diamond == KYE_NOWHERE || !kye_follow_ways(&ways, trial, diamond))
            return;
    }
}

static void wander(Trial *trial)
{
    for (guint legs = roll_some(trial, 3); legs > 0; legs--) {
        guint direction = trial_roll(trial, KYE_DIRECTIONS + KYE_HEADINGS) % KYE_DIRECTIONS;

        go_straight(trial, (int)direction, roll_some(trial, 3));
    }
}

static void run_errand(const KyeSurvey *survey, Trial *trial, KyeErrandKind kind)
{
    guint count = survey->counts[kind];
    gboolean is_listed_by_distance = kind == KYE_ERRAND_DIAMOND || kind == KYE_ERRAND_DIG;
    guint choices = is_listed_by_distance ? 1 + trial_roll(trial, count) : count;
    KyeErrand errand = survey->errands[kind][trial_roll(trial, choices)];

    if (kye_follow_ways(&survey->ways, trial, errand.square) && !is_listed_by_distance)
        go_straight(trial, errand.direction, roll_some(trial, 4));
}

gboolean kye_play_move(const KyeSurvey *survey, Trial *trial, guint number)
{
    static const guint weights[KYE_ERRAND_KINDS] = {3, 10, 3, 4, 1};

    if (number == 0 && survey->counts[KYE_ERRAND_DIAMOND]) {
        gather(trial, roll_some(trial, 5));
        return TRUE;
    }
    for (;;) {
        guint roll = trial_roll(trial, 27);

        for (int kind = 0; kind < KYE_ERRAND_KINDS; roll -= weights[kind++]) {
            if (roll < weights[kind]) {
                if (!survey->counts[kind])
                    goto again;
                run_errand(survey, trial, kind);
                return TRUE;
            }
        }
        if (roll < 2)
            wander(trial);
        else if (!survey->is_lively)
            continue;
        else if (roll < 4)
            wait_a_while(trial, roll_some(trial, 7));
        else
            kye_follow_ways(&survey->ways, trial,
                            survey->ways.order[trial_roll(trial, survey->ways.count)]);
        return TRUE;
    again:;
    }
}
