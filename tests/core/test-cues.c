#include "core/model/cues.h"
#include "core/model/game-sounds.h"
#include "support.h"

#define MS G_TIME_SPAN_MILLISECOND

enum {
    WON = 1 << 0,
    MACHINE = 1 << 1,
    PUSH = 1 << 2,
};

static const GameSounds sounds = {
    .names = (const char *const[]){"won", "machine", "push", NULL},
    .machine_events = MACHINE,
};

static const Game game = {.sounds = &sounds};

/* Each tick is a digit, of its events; the answer has the initial of each sound. */
static char *listen_to(const char *ticks, int tick_ms)
{
    Cues cues = {0};
    char *heard = g_strdup(ticks);

    for (gint64 i = 0; ticks[i]; i++) {
        Cue cue = cues_choose(&cues, &game, g_ascii_digit_value(ticks[i]), i * tick_ms * MS);

        heard[i] = *(cue.sound ? cue.sound : ".");
    }
    return heard;
}

static void test_choices(void)
{
    static const struct {
        const char *story;
        int tick_ms;
        const char *ticks, *heard;
    } cases[] = {
        {"only the most important is heard", 100, "7064", "w.mp"},
        {"an event with no sound is silent", 100, "8", "."},
        {"the player is always answered", 100, "444444444444", "pppppppppppp"},
        {"but not at a buzz", 50, "444444", "p.p.p."},
        {"only something greater interrupts", 10, "4144", "pw.."},
        {"a machine is soon ignored", 100, "222222222222222222222222", "m....m....m....m........"},
        {"and does not hide the player", 250, "666666666666", "mpmpmpmppppp"},
        {"a slow one is ignored too, until it rests", 3000, "222222222002", "mmmm.......m"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *heard = listen_to(cases[i].ticks, cases[i].tick_ms);

        g_test_message("%s", cases[i].story);
        g_assert_cmpstr(heard, ==, cases[i].heard);
    }
}

static void test_repeats_soften_and_recover(void)
{
    Cues cues = {0};

    for (gint64 i = 0; i < 20; i++)
        g_assert_cmpint(cues_choose(&cues, &game, PUSH, i * 100 * MS).decibels, ==, -MIN(i, 6));
    g_assert_cmpint(cues_choose(&cues, &game, PUSH, 4000 * MS).decibels, ==, 0);
}

static void test_a_game_may_have_no_sounds(void)
{
    g_assert_null(cues_choose(&(Cues){0}, &(Game){0}, WON, 0).sound);
}

static void test_every_sound_is_built(void)
{
    for (const Game *const *each = all_games; *each; each++) {
        for (int bit = 0; (*each)->sounds && (*each)->sounds->names[bit]; bit++) {
            g_autofree char *path =
                g_strdup_printf("%s/../data/sounds/%s.wav", g_test_get_dir(G_TEST_BUILT),
                                (*each)->sounds->names[bit]);

            g_test_message("%s", path);
            g_assert_cmpint(bit, <, CUES_MAX_EVENTS);
            g_assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));
        }
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/choices", test_choices);
    g_test_add_func("/repeats-soften-and-recover", test_repeats_soften_and_recover);
    g_test_add_func("/a-game-may-have-no-sounds", test_a_game_may_have_no_sounds);
    g_test_add_func("/every-sound-is-built", test_every_sound_is_built);
    return g_test_run();
}
