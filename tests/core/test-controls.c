#include "core/model/controls.h"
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
        Action actions[11];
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
        {"taps that would lag over a third of a second are dropped",
         "5626255555",
         {{110, '+', '6'},
          {111, '-', '6'},
          {112, '+', '2'},
          {113, '-', '2'},
          {114, '+', '6'},
          {115, '-', '6'},
          {116, '+', '2'},
          {117, '-', '2'},
          {118, '+', '6'},
          {119, '-', '6'}}},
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

/* Plays two seconds of Bombz from (1,1), and returns the way that each step went. */
static char *simulate_strides(const Action *actions)
{
    g_autoptr(LevelSet) set = bombz_set("XXXXXX/XS/XXX X/ X//O");
    Setup setup = setup_for(set, 0, 1);
    g_autoptr(Play) play = play_new(&setup);
    g_autoptr(Controls) controls = controls_new(set->game);
    GString *steps = g_string_new(NULL);

    controls_resume(controls, 0);
    for (int time = 0; time <= 2000; time++) {
        for (; actions->what && actions->time == time; actions++)
            perform(controls, actions);
        if (time * MS < controls_next_tick_time(controls))
            continue;

        Point from = set->game->rules->player_square(play_state(play));

        play_step(play, controls_take_tick(controls, play_state(play), time * MS));

        Point to = set->game->rules->player_square(play_state(play));

        if (!point_equal(from, to))
            g_string_append_c(steps, input_toward(to.x - from.x, to.y - from.y));
    }
    g_assert_cmpuint(play_length(play), ==, 100);
    return g_string_free(steps, FALSE);
}

#define TAP(time, input)                                                                           \
    {time, '+', input},                                                                            \
    {                                                                                              \
        (time) + 10, '-', input                                                                    \
    }
#define CLICK(time)                                                                                \
    {time, 'm'},                                                                                   \
    {                                                                                              \
        (time) + 10, 'u'                                                                           \
    }

/* A step takes 160 ms. */
static void test_strides(void)
{
    static const struct {
        const char *story, *steps;
        Action actions[11];
    } cases[] = {
        {"a tap between two ticks", "6", {TAP(25, '6')}},
        {"a press shorter than a step", "6", {{10, '+', '6'}, {150, '-', '6'}}},
        {"a held key has no delay", "666", {{10, '+', '6'}, {350, '-', '6'}}},
        {"a tap in mid-step waits", "64", {TAP(10, '6'), TAP(60, '4')}},
        {"only two taps wait",
         "666",
         {TAP(10, '6'), TAP(30, '6'), TAP(50, '6'), TAP(70, '6'), TAP(90, '6')}},
        {"likewise clicks", "666", {CLICK(10), CLICK(30), CLICK(50), CLICK(70), CLICK(90)}},
        {"two keys take the turning",
         "662",
         {{10, '+', '6'}, {30, '+', '2'}, {400, '-', '6'}, {400, '-', '2'}}},
        {"a tap overrules a held key", "662", {{10, '+', '6'}, TAP(250, '2'), {400, '-', '6'}}},
        {"the newer of opposites counts",
         "66446",
         {{10, '+', '6'}, {250, '+', '4'}, {600, '-', '4'}, {700, '-', '6'}}},
        {"presses that overlap keep their order",
         "666",
         {TAP(10, '6'),
          TAP(30, '6'),
          {200, '+', '6'},
          {220, '+', '2'},
          {400, '-', '6'},
          {400, '-', '2'}}},
        {"a walk goes on to its end", "6622244", {{10, 'w'}}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *steps = simulate_strides(cases[i].actions);

        g_test_message("%s", cases[i].story);
        g_assert_cmpstr(steps, ==, cases[i].steps);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/a-second-of-play", test_a_second_of_play);
    g_test_add_func("/strides", test_strides);
    return g_test_run();
}
