#include "play.h"

struct Play {
    Setup setup;
    LevelSet *set;
    const GameRules *rules;
    State *state;
    GString *inputs;
};

Play *play_new(const Setup *setup)
{
    Play *play = g_new0(Play, 1);

    play->setup = *setup;
    play->set = level_set_ref(setup->set);
    play->rules = setup->set->game->rules;
    play->state = g_malloc0(play->rules->state_size);
    play->inputs = g_string_new(NULL);
    play->rules->start(play->state, setup);
    return play;
}

void play_free(Play *play)
{
    level_set_unref(play->set);
    g_free(play->state);
    g_string_free(play->inputs, TRUE);
    g_free(play);
}

const Setup *play_setup(const Play *play)
{
    return &play->setup;
}

const State *play_state(const Play *play)
{
    return play->state;
}

Outcome play_outcome(const Play *play)
{
    return play->rules->outcome(play->state);
}

const char *play_inputs(const Play *play)
{
    return play->inputs->str;
}

guint play_length(const Play *play)
{
    return play->inputs->len;
}

Events play_step(Play *play, Input input)
{
    if (play_outcome(play) != OUTCOME_PLAYING)
        return 0;
    g_string_append_c(play->inputs, input);
    return play->rules->step(play->state, input);
}

Outcome play_run(Play *play, const char *inputs)
{
    for (const char *input = inputs; *input; input++)
        play_step(play, *input);
    return play_outcome(play);
}
