/*
 * Stepping is pure, so any moment can be had again from an earlier state and the inputs since.
 * Only some states are kept, and the longer the play, the further apart they are.
 */
#include "play.h"

#include <string.h>

#include "deed-moves.h"
#include "game-arcade.h"
#include "game-verbs.h"

#define FIRST_SPACING 8
#define CHECKPOINT_BYTES ((gsize)2 * 1024 * 1024)

struct Play {
    Setup setup;
    LevelSet *set;
    const GameRules *rules;
    State *state;
    GString *inputs;
    guint position;
    gboolean is_helped, is_shown;

    GPtrArray *checkpoints; /* the nth is the state at n * spacing */
    guint spacing;
};

Play *play_new(const Setup *setup)
{
    Play *play = g_new0(Play, 1);

    play->setup = *setup;
    play->set = level_set_ref(setup->set);
    play->rules = setup->set->game->rules;
    play->state = g_malloc0(play->rules->state_size);
    play->inputs = g_string_new(NULL);
    play->checkpoints = g_ptr_array_new_with_free_func(g_free);
    play->spacing = FIRST_SPACING;
    play->rules->start(play->state, setup);
    g_ptr_array_add(play->checkpoints, g_memdup2(play->state, play->rules->state_size));
    return play;
}

static gpointer copy_state(gconstpointer state, gpointer rules)
{
    return g_memdup2(state, ((const GameRules *)rules)->state_size);
}

Play *play_copy(const Play *play)
{
    Play *copy = g_memdup2(play, sizeof *play);

    copy->set = level_set_ref(play->set);
    copy->state = copy_state(play->state, (gpointer)play->rules);
    copy->inputs = g_string_new(play->inputs->str);
    copy->checkpoints = g_ptr_array_copy(play->checkpoints, copy_state, (gpointer)play->rules);
    return copy;
}

Play *play_carry_on(const Play *play, guint32 seed)
{
    Setup setup = play->setup;

    setup.seed = seed;
    play_game(play)->arcade->carry_on(play->state, &setup);

    Play *next = play_new(&setup);

    next->is_helped = play->is_helped && play_outcome(play) == OUTCOME_WON;
    next->is_shown = play->is_shown && next->is_helped;
    return next;
}

void play_free(Play *play)
{
    level_set_unref(play->set);
    g_free(play->state);
    g_string_free(play->inputs, TRUE);
    g_ptr_array_unref(play->checkpoints);
    g_free(play);
}

const Setup *play_setup(const Play *play)
{
    return &play->setup;
}

const Game *play_game(const Play *play)
{
    return play->set->game;
}

const State *play_state(const Play *play)
{
    return play->state;
}

Outcome play_outcome(const Play *play)
{
    return play->rules->outcome(play->state);
}

gboolean play_counts_as_won(const Play *play)
{
    return play_outcome(play) == OUTCOME_WON &&
           !(play->rules->is_hollow_win && play->rules->is_hollow_win(play->state));
}

gboolean play_is_mid_move(const Play *play)
{
    return play->rules->is_mid_move && play->rules->is_mid_move(play->state);
}

const char *play_inputs(const Play *play)
{
    return play->inputs->str;
}

guint play_length(const Play *play)
{
    return play->inputs->len;
}

guint play_position(const Play *play)
{
    return play->position;
}

static void thin_checkpoints(Play *play)
{
    for (guint i = 1; i < play->checkpoints->len; i++)
        g_ptr_array_remove_index(play->checkpoints, i);
    play->spacing *= 2;
}

static void keep_checkpoint_if_due(Play *play)
{
    if (play->position != play->checkpoints->len * play->spacing)
        return;
    g_ptr_array_add(play->checkpoints, g_memdup2(play->state, play->rules->state_size));
    if (play->checkpoints->len * play->rules->state_size > CHECKPOINT_BYTES)
        thin_checkpoints(play);
}

static Events advance(Play *play)
{
    Events events = play->rules->step(play->state, play->inputs->str[play->position++]);

    keep_checkpoint_if_due(play);
    return events;
}

void play_truncate(Play *play)
{
    g_string_truncate(play->inputs, play->position);
    g_ptr_array_set_size(play->checkpoints, (int)(play->position / play->spacing) + 1);
}

Events play_step(Play *play, Input input)
{
    if (play_outcome(play) != OUTCOME_PLAYING)
        return 0;
    play_truncate(play);
    if (input == INPUT_BUTTON && !play_game(play)->controls->has_button)
        input = INPUT_STAY;
    g_string_append_c(play->inputs, input);
    return advance(play);
}

Outcome play_run(Play *play, const char *inputs)
{
    for (const char *input = inputs; *input; input++)
        play_step(play, *input);
    return play_outcome(play);
}

Events play_seek(Play *play, guint position)
{
    guint target = MIN(position, play->inputs->len);

    /* From a checkpoint before the target, so that its tick is played and has its events. */
    guint nearest = target ? (target - 1) / play->spacing : 0;
    Events events = 0;

    if (target < play->position || nearest * play->spacing > play->position) {
        memcpy(play->state, play->checkpoints->pdata[nearest], play->rules->state_size);
        play->position = nearest * play->spacing;
    }
    while (play->position < target)
        events = advance(play);
    return events;
}

static guint count_stays(const Play *play, guint from)
{
    return strspn(play->inputs->str + from, (const char[]){INPUT_STAY, '\0'});
}

gboolean play_has_moved(const Play *play)
{
    return count_stays(play, 0) < play->position;
}

gboolean play_has_move_ahead(const Play *play)
{
    return play->position + count_stays(play, play->position) < play->inputs->len;
}

/* Whether the input at a position only carries on what was begun before. It may seek there. */
static gboolean continues_move(Play *play, guint position)
{
    Handling handling = play_game(play)->controls->handling;

    if (game_offers_verbs(play_game(play), play->state))
        return play_continues_deed(play, position);
    if (handling == HANDLING_STEER)
        return position > 0 && play->inputs->str[position] == play->inputs->str[position - 1];
    if (handling == HANDLING_STRIDE)
        play_seek(play, position);
    return handling == HANDLING_STRIDE && play_is_mid_move(play);
}

guint play_find_last_move(const Play *play)
{
    g_autoptr(Play) copy = play_copy(play);

    for (guint position = play->position; position-- > 0;) {
        if (play->inputs->str[position] != INPUT_STAY && !continues_move(copy, position))
            return position;
    }
    return 0;
}

guint play_find_next_move(const Play *play)
{
    g_autoptr(Play) copy = play_copy(play);
    guint position = play->position + count_stays(play, play->position) + 1;

    while (position < play->inputs->len && continues_move(copy, position))
        position++;
    return MIN(position, play->inputs->len);
}

gboolean play_is_helped(const Play *play)
{
    return play->is_helped;
}

void play_mark_helped(Play *play)
{
    play->is_helped = TRUE;
}

gboolean play_is_shown(const Play *play)
{
    return play->is_shown;
}

void play_mark_shown(Play *play)
{
    play->is_helped = play->is_shown = TRUE;
}

gsize play_size(const Play *play)
{
    return sizeof *play + play->inputs->allocated_len +
           (play->checkpoints->len + 1) * (play->rules->state_size + sizeof(gpointer));
}
