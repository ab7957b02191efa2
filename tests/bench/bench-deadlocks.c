/*
 * bench-deadlocks PLAYS FILE...: of the random plays that the solver can't rescue, the share in
 * which a deadlock is proved. Only levels that it wins from the start are played, and it has five
 * times that budget for a rescue. It fails if a play that was called lost is rescued.
 */
#include <stdio.h>

#include "../core/searches.h"
#include "core/files/level-file.h"
#include "core/solve/deadlock.h"

enum {
    POSITIONS_FROM_THE_START = 4000,
    POSITIONS_FOR_A_RESCUE = 5 * POSITIONS_FROM_THE_START,
    KEYS_IN_A_PLAY = 100,
    LONGEST_RUN = 6, /* in steps */
};

typedef struct {
    guint levels, plays, ended, unrescued, proved, false_alarms;
    guint checks;
    gint64 checking_time;
} Tally;

static gboolean check(const Play *play, Tally *tally)
{
    gint64 began = g_get_monotonic_time();
    Deadlock deadlock;
    gboolean is_proved = play_find_deadlock(play, &deadlock);

    tally->checks++;
    tally->checking_time += g_get_monotonic_time() - began;
    return is_proved;
}

/* Holds one arrow key after another. Returns whether a deadlock was proved after any of them. */
static gboolean play_at_random(Play *play, GRand *random, Tally *tally)
{
    gboolean is_proved = FALSE;

    for (int key = 0; key < KEYS_IN_A_PLAY && play_outcome(play) == OUTCOME_PLAYING; key++) {
        Input input = "2468"[g_rand_int_range(random, 0, 4)];

        for (int steps = g_rand_int_range(random, 1, LONGEST_RUN + 1); steps > 0; steps--) {
            do
                play_step(play, input);
            while (play_is_mid_move(play));
        }
        is_proved |= check(play, tally);
    }
    return is_proved;
}

static gboolean can_win(const Play *play, guint64 positions)
{
    g_autofree char *inputs = find_win_within(play, positions);

    return inputs != NULL;
}

static void measure_level(const LevelSet *set, guint level, guint plays, Tally *tally)
{
    Setup setup = setup_for(set, level, 1);
    g_autoptr(Play) start = play_new(&setup);

    if (!can_win(start, POSITIONS_FROM_THE_START))
        return;
    tally->levels++;
    for (guint i = 0; i < plays; i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(++tally->plays);
        g_autoptr(Play) play = play_copy(start);
        gboolean is_proved = play_at_random(play, random, tally);

        if (play_outcome(play) != OUTCOME_PLAYING) {
            tally->ended++;
        } else if (can_win(play, POSITIONS_FOR_A_RESCUE)) {
            tally->false_alarms += is_proved;
        } else {
            tally->unrescued++;
            tally->proved += is_proved;
        }
    }
}

int main(int argc, char **argv)
{
    guint64 plays = 0;
    Tally tally = {0};

    if (argc < 3 || !g_ascii_string_to_unsigned(argv[1], 10, 1, G_MAXUINT16, &plays, NULL)) {
        g_printerr("Usage: bench-deadlocks PLAYS FILE...\n");
        return 2;
    }
    for (int i = 2; i < argc; i++) {
        g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[i]);
        g_autoptr(LevelSet) set = level_set_load(file, argv[i], NULL);

        if (!set || !set->game->solving) {
            g_printerr("%s has no levels that the solver can play\n", argv[i]);
            return 2;
        }
        for (guint level = 0; level < level_set_count(set); level++)
            measure_level(set, level, plays, &tally);
    }
    printf("%u plays of %u levels: %u ended, and %u more were not rescued\n", tally.plays,
           tally.levels, tally.ended, tally.unrescued);
    printf("proved lost: %u of those (%.0f%%), and %u that were rescued (target: 0)\n",
           tally.proved, 100.0 * tally.proved / MAX(tally.unrescued, 1), tally.false_alarms);
    printf("a check takes %.0f µs on average\n",
           (double)tally.checking_time / MAX(tally.checks, 1));
    return tally.false_alarms > 0;
}
