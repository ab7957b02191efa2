#include "rules.h"

#include "piece-list.h"
#include "pieces.h"
#include "player.h"
#include "repair.h"
#include "steering.h"

enum {
    COUNTER_CYCLE = 4,
};

void kye_start(KyeState *state, const Level *level, guint32 seed)
{
    *state = (KyeState){.random_state = seed, .lives = KYE_LIVES, .theme = level->theme};
    kye_repair_board(level, state->board, NULL);

    for (KyeSquare square = 0; square < KYE_SQUARES; square++) {
        KyeThing thing = state->board[square];

        if (thing == KYE_PLAYER)
            state->kye = state->start = square;
        if (thing == KYE_DIAMOND)
            state->diamonds++;
        if (kye_is(thing, KYE_KINDS_PIECE))
            kye_add_piece(state, square, thing);
        if (kye_is(thing, KYE_KIND_BEAST))
            state->counters[state->piece_count - 1] = kye_random(state, COUNTER_CYCLE);
    }
}

static void count_timers_down(KyeState *state)
{
    KYE_FOR_EACH (position, state, &state->timers) {
        KyeSquare square = state->pieces[position].square;
        KyeThing next = kye_things[state->board[square]].next;

        if (next == KYE_EMPTY)
            kye_destroy_piece(state, square);
        else
            state->board[square] = next;
    }
    kye_compact_list(state);
}

static void animate_beasts(KyeState *state)
{
    KYE_FOR_EACH (position, state, &state->beasts)
        state->counters[position] = (state->counters[position] + 1) % COUNTER_CYCLE;
}

/* Oddity, "the row is the rate": the original waits as many turns as the shooter's y. */
static void turn_shooters(KyeState *state)
{
    KYE_FOR_EACH (position, state, &state->shooters) {
        KyeSquare square = state->pieces[position].square;
        KyeThing shooter = kye_turn_thing(state->board[square], 1);
        KyeSquare muzzle = square + kye_steps[kye_heading_of(shooter)];

        state->board[square] = shooter;
        if (state->counters[position] < kye_y(square)) {
            state->counters[position]++;
        } else if (kye_is_empty(state, muzzle)) {
            state->counters[position] = 0;
            kye_add_piece(state, muzzle, kye_things[shooter].missile);
        }
    }
}

static void update_blackies(KyeState *state)
{
    KYE_FOR_EACH (position, state, &state->blackies) {
        if (state->counters[position] == COUNTER_CYCLE - 1)
            state->board[state->pieces[position].square] = KYE_HUNGRY_BLACKY;
        state->counters[position] = (state->counters[position] + 1) % COUNTER_CYCLE;
    }
}

static void run_counters(KyeState *state)
{
    if (state->tick % KYE_BEAST_PERIOD == 0)
        animate_beasts(state);
    if (state->tick % KYE_SHOOTER_PERIOD == 0)
        turn_shooters(state);
    if (state->tick % KYE_BLACKY_PERIOD == 0)
        update_blackies(state);
}

static Events finish(KyeState *state, Outcome outcome, KyeEvent event)
{
    state->outcome = outcome;
    return state->events | event;
}

Events kye_step(KyeState *state, Input input)
{
    state->events = 0;
    kye_move_player(state, input);
    if (state->diamonds == 0)
        return finish(state, OUTCOME_WON, KYE_EVENT_WON);

    kye_compact_list(state); /* over a piece that Kye fed to a blacky */
    state->tick++;
    if (state->tick % KYE_TIMER_PERIOD == 0)
        count_timers_down(state);
    kye_let_pieces_act(state);
    kye_compact_list(state);

    if (state->lives == 0)
        return finish(state, OUTCOME_LOST, KYE_EVENT_LOST);
    if (state->events & KYE_EVENT_HURT)
        kye_revive_player(state);
    run_counters(state);
    return state->events;
}

static void start(State *state, const Setup *setup)
{
    kye_start((KyeState *)state, level_set_get(setup->set, setup->level), setup->seed);
}

static Events step(State *state, Input input)
{
    return kye_step((KyeState *)state, input);
}

static Outcome outcome(const State *state)
{
    return ((const KyeState *)state)->outcome;
}

static Point player_square(const State *state)
{
    KyeSquare square = ((const KyeState *)state)->kye;

    return (Point){kye_x(square), kye_y(square)};
}

const GameRules kye_rules = {
    .version = 1,
    .state_size = sizeof(KyeState),
    .start = start,
    .step = step,
    .outcome = outcome,
    .player_square = player_square,
    .steer = kye_steer,
    .walk = kye_walk,
};
