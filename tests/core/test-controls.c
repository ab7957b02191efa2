#include "core/controls.h"
#include "support.h"

#define MS G_TIME_SPAN_MILLISECOND

typedef struct {
    int time;
    char what; /* + press, ! press with Shift, - release, m mouse down, u mouse up, w walk */
    Input input;
} Action;

static void perform(Controls *controls, const Action *action)
{
    gint64 now = action->time * MS;

    if (action->what == '+' || action->what == '!')
        controls_press_key(controls, action->input, action->input, action->what == '!', now);
    else if (action->what == '-')
        controls_release_key(controls, action->input);
    else if (action->what == 'm')
        controls_press_pointer(controls, (Point){20, 1}, now);
    else if (action->what == 'u')
        controls_release_pointer(controls);
    else
        controls_walk_to(controls, (Point){1, 4});
}

/* Plays a second of Kye, and returns the inputs. */
static char *simulate(const Action *actions, int *first_move_time)
{
    g_autoptr(LevelSet) set = kye_set("K/////////*");
    g_autoptr(Play) play = play_new(&(Setup){.set = set});
    g_autoptr(Controls) controls = controls_new(set->game);

    controls_resume(controls, 0);
    for (int time = 0; time <= 1000; time++) {
        for (; actions->what && actions->time == time; actions++)
            perform(controls, actions);
        if (time * MS < controls_next_tick_time(controls))
            continue;

        Input input = controls_take_tick(controls, play_state(play), time * MS);

        if (input != INPUT_STAY && !*first_move_time)
            *first_move_time = time;
        play_step(play, input);
    }
    return g_strdup(play_inputs(play));
}

static void test_a_second_of_play(void)
{
    static const struct {
        const char *story, *inputs;
        Action actions[7];
    } cases[] = {
        {"a tap", "5655555555", {{130, '+', '6'}, {190, '-', '6'}}},
        {"three taps within a tick",
         "5626555555",
         {{110, '+', '6'},
          {115, '-', '6'},
          {120, '+', '2'},
          {125, '-', '2'},
          {130, '+', '6'},
          {135, '-', '6'}}},
        {"a held key", "5656665555", {{130, '+', '6'}, {650, '-', '6'}}},
        {"the desktop's repeat",
         "5656665555",
         {{130, '+', '6'}, {410, '+', '6'}, {440, '+', '6'}, {650, '-', '6'}}},
        {"with Shift", "5666665555", {{130, '!', '6'}, {650, '-', '6'}}},
        {"the newest key counts", "6662222666", {{10, '!', '6'}, {310, '!', '2'}, {750, '-', '2'}}},
        {"a click", "5655555555", {{130, 'm'}, {230, 'u'}}},
        {"a held button", "5656665555", {{130, 'm'}, {650, 'u'}}},
        {"a walk", "5222555555", {{200, 'w'}}},
        {"a key takes over a walk", "5265555555", {{200, 'w'}, {250, '+', '6'}, {260, '-', '6'}}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        int first_move_time = 0;
        g_autofree char *inputs = simulate(cases[i].actions, &first_move_time);

        g_test_message("%s", cases[i].story);
        g_assert_cmpstr(inputs, ==, cases[i].inputs);
        g_assert_cmpint(first_move_time, ==, cases[i].actions[0].time);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/a-second-of-play", test_a_second_of_play);
    return g_test_run();
}
