#include "moves.h"

#include "games/kye/player.h"

/* The kinds of move that follow those of KyeCandidateKind. */
enum {
    MOVE_GATHER = KYE_CANDIDATE_KINDS,
    MOVE_RANDOM_WALK,
    MOVE_WAIT,
    MOVE_TO_RANDOM_SQUARE, /* any that can be reached */
    MOVES,
};

enum {
    LONGEST_RUN = 16, /* in steps, unless the move goes on until it is blocked */
    LONGEST_WAIT = 256,
    LONGEST_PAUSE = 32,
    MAX_GATHERED = 32,
    MAX_TOURNAMENT_SIZE = 16,
    MAX_RANDOM_WALK = 8, /* at most so many legs, of at most so many steps */
    TIME_TO_SETTLE = 40,
};

static void go_straight(Trial *trial, int direction, guint steps)
{
    const KyeState *state = kye_trial_state(trial);
    Input input = kye_direction_inputs[direction];

    while (steps-- > 0 && kye_judge_move(state, input_direction(input)) != KYE_MOVE_NOTHING) {
        if (!trial_step(trial, input) || state->events & KYE_EVENT_HURT)
            return;
    }
}

static void wait_at_max(Trial *trial, guint ticks)
{
    while (ticks > 0 && kye_has_moving_pieces(kye_trial_state(trial)) && kye_wait_safely(trial))
        ticks--;
}

/* Whether anything is under way that may come to rest, as beasts and bouncers do not. */
static gboolean is_unsettled(const KyeState *state)
{
    guint64 any = 0;

    for (int i = 0; i < KYE_SET_WORDS; i++)
        any |= state->awake.words[i] & ~state->beasts.words[i] & ~state->bouncers.words[i];
    return any != 0;
}

static void let_settle(Trial *trial)
{
    for (int tick = 0; tick < TIME_TO_SETTLE && is_unsettled(kye_trial_state(trial)); tick++) {
        if (!kye_wait_safely(trial))
            return;
    }
}

static void gather(KyePathfinder *pathfinder, Trial *trial, guint count)
{
    Mask diamonds;

    do {
        kye_bitboards_update(&pathfinder->bitboards, kye_trial_state(trial));
        diamonds = pathfinder->bitboards.things[KYE_DIAMOND];
    } while (kye_walk_to_nearest(pathfinder, trial, &diamonds) && --count > 0);
}

/* Straight directions are twice as likely as diagonals. */
static void random_walk(Trial *trial)
{
    for (guint legs = trial_random_skewed(trial, MAX_RANDOM_WALK); legs > 0; legs--) {
        guint direction = trial_random(trial, KYE_DIRECTIONS + KYE_HEADINGS) % KYE_DIRECTIONS;

        go_straight(trial, (int)direction, trial_random_skewed(trial, MAX_RANDOM_WALK));
    }
}

static void walk_to_random_square(const KyeCandidates *candidates, KyePathfinder *pathfinder,
                                  Trial *trial)
{
    guint16 squares[KYE_SQUARES];
    guint count = mask_list(candidates->reach, squares);

    kye_walk_to(pathfinder, trial, squares[trial_random(trial, count)]);
}

static int steps_between(KyeSquare a, KyeSquare b)
{
    return ABS(kye_x(a) - kye_x(b)) + ABS(kye_y(a) - kye_y(b));
}

/*
 * Tournament selection: the nearest of a few to the player, since one action tends to lead to
 * another close by; or sometimes the nearest to the agenda's target.
 */
static KyeCandidate take_candidate(KyeCandidateList *list, const KyeAgenda *agenda, Trial *trial)
{
    const KyeState *state = kye_trial_state(trial);
    gboolean aims = kye_agenda_has_target(agenda, state) && trial_random(trial, 3) == 0;
    KyeCandidate *best = list->items;
    int least = G_MAXINT;

    for (guint entrants = trial_random_skewed(trial, MAX_TOURNAMENT_SIZE); entrants > 0;
         entrants--) {
        KyeCandidate *entrant = &list->items[trial_random(trial, list->count)];
        int distance =
            aims ? agenda->distances[entrant->square] : steps_between(state->kye, entrant->square);

        if (distance < least) {
            best = entrant;
            least = distance;
        }
    }

    KyeCandidate candidate = *best;

    *best = list->items[--list->count];
    return candidate;
}

static void play_candidate(KyeCandidate candidate, KyePathfinder *pathfinder, Trial *trial)
{
    guint steps = trial_random(trial, 4) == 0 ? KYE_WIDTH : trial_random_skewed(trial, LONGEST_RUN);

    if (kye_walk_to(pathfinder, trial, candidate.square))
        go_straight(trial, candidate.direction, steps);
}

static gboolean is_available(const KyeCandidates *candidates, guint move,
                             gboolean has_moving_pieces)
{
    if (move < KYE_CANDIDATE_KINDS)
        return candidates->kinds[move].count > 0;
    if (move == MOVE_GATHER)
        return candidates->kinds[KYE_CANDIDATE_TAKE].count > 0;
    return move == MOVE_RANDOM_WALK || has_moving_pieces;
}

static guint sample_move(const KyeCandidates *candidates, Trial *trial, gboolean has_moving_pieces)
{
    static const guint8 weights[MOVES] = {
        [KYE_CANDIDATE_TAKE] = 4, [KYE_CANDIDATE_PUSH] = 12, [KYE_CANDIDATE_DIG] = 3,
        [KYE_CANDIDATE_DRAG] = 3, [KYE_CANDIDATE_DIE] = 1,   [MOVE_GATHER] = 3,
        [MOVE_RANDOM_WALK] = 3,   [MOVE_WAIT] = 4,           [MOVE_TO_RANDOM_SQUARE] = 1,
    };
    guint totals[MOVES], total = 0, move = 0;

    for (guint i = 0; i < MOVES; i++)
        totals[i] = total += is_available(candidates, i, has_moving_pieces) ? weights[i] : 0;
    for (guint roll = trial_random(trial, total); roll >= totals[move];)
        move++;
    return move;
}

/* Sometimes the player steps clear of what the move has set going, or waits for it to settle. */
static void add_random_ending(Trial *trial, gboolean was_unsettled)
{
    if (trial_random(trial, 8) == 0)
        random_walk(trial);
    if (trial_random(trial, 4) == 0)
        wait_at_max(trial, trial_random_skewed(trial, LONGEST_PAUSE));
    if (!was_unsettled && trial_random(trial, 4) != 0)
        let_settle(trial);
}

void kye_play_move(KyeCandidates *candidates, KyePathfinder *pathfinder, const KyeAgenda *agenda,
                   Trial *trial, guint number)
{
    gboolean has_moving_pieces = kye_has_moving_pieces(kye_trial_state(trial));
    gboolean was_unsettled = is_unsettled(kye_trial_state(trial));
    gboolean gathers_first =
        number == 0 && is_available(candidates, MOVE_GATHER, has_moving_pieces);
    guint move = gathers_first ? MOVE_GATHER : sample_move(candidates, trial, has_moving_pieces);

    if (move == MOVE_GATHER)
        gather(pathfinder, trial, trial_random_skewed(trial, MAX_GATHERED));
    else if (move == MOVE_RANDOM_WALK)
        random_walk(trial);
    else if (move == MOVE_WAIT)
        wait_at_max(trial, trial_random_skewed(trial, LONGEST_WAIT));
    else if (move == MOVE_TO_RANDOM_SQUARE)
        walk_to_random_square(candidates, pathfinder, trial);
    else
        play_candidate(take_candidate(&candidates->kinds[move], agenda, trial), pathfinder, trial);
    add_random_ending(trial, was_unsettled);
}
