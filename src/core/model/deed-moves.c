#include "deed-moves.h"

#include "game-verbs.h"

static gboolean is_direction(Input input)
{
    return input_is_valid(input) && input != INPUT_STAY && input != INPUT_BUTTON;
}

static const State *state_at(Play *play, guint position)
{
    play_seek(play, position);
    return play_state(play);
}

static Activity activity_at(Play *play, guint position)
{
    return play_game(play)->verbs->get_activity(state_at(play, position));
}

/* The deed of the choice that the input at this position begins, if it begins one. */
static gboolean find_deed(Play *play, guint position, Deed *deed)
{
    const GameVerbs *verbs = play_game(play)->verbs;
    gboolean is_found = FALSE;
    Deed choice;

    while (++position <= play_length(play) &&
           verbs->get_choice(state_at(play, position), &choice)) {
        *deed = choice;
        is_found = TRUE;
    }
    return is_found;
}

/* Whether the input at this position is a step of a walk that goes straight on into a deed. */
static gboolean is_approach(Play *play, guint position)
{
    const char *inputs = play_inputs(play);
    guint end = position;
    Deed deed = {0};

    while (is_direction(inputs[end]))
        end++;
    return end > position && inputs[end] == INPUT_BUTTON && find_deed(play, end, &deed) &&
           play_game(play)->verbs->approach(state_at(play, position), deed) == inputs[position];
}

static gboolean continues_reply(Play *play, guint position)
{
    const char *inputs = play_inputs(play);

    while (position > 0 && inputs[position - 1] == INPUT_STAY)
        position--;
    return position > 0 && is_direction(inputs[position - 1]) &&
           activity_at(play, position - 1) == ACTIVITY_REPLYING;
}

gboolean play_continues_deed(Play *play, guint position)
{
    const char *inputs = play_inputs(play);
    Activity activity = activity_at(play, position);

    if (activity == ACTIVITY_CHOOSING || activity == ACTIVITY_LISTENING)
        return TRUE;
    if (position == 0)
        return FALSE;
    if (is_direction(inputs[position]) && inputs[position] == inputs[position - 1])
        return TRUE;
    if (activity == ACTIVITY_REPLYING)
        return continues_reply(play, position);

    /* A press that came too soon after a speech did nothing. */
    if (inputs[position] == INPUT_BUTTON && activity_at(play, position + 1) == ACTIVITY_FREE)
        return TRUE;
    return inputs[position] != INPUT_STAY && is_approach(play, position - 1);
}
