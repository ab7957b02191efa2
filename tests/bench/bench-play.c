/* Measures going about in an hour's play, on each game's first level. `./run bench` runs it. */
#include <stdio.h>

#include "core/level-file.h"
#include "core/play.h"

enum {
    SECONDS = 3600,
    SEEKS = 500,
    MOST_MICROSECONDS = 20000,
    MOST_BYTES = 10000000,
};

/* An hour of standing still, or NULL if the game will not let a player do that. */
static Play *play_an_hour(const LevelSet *set)
{
    Setup setup = setup_for(set, 0, 1);
    g_autoptr(Play) play = play_new(&setup);
    g_autofree char *inputs = g_strnfill((gsize)SECONDS * set->game->ticks_per_second, INPUT_STAY);

    return play_run(play, inputs) == OUTCOME_PLAYING ? g_steal_pointer(&play) : NULL;
}

static gint64 time_slowest_seek(Play *play)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    gint64 slowest = 0;

    for (int i = 0; i < SEEKS; i++) {
        guint position = g_rand_int_range(chance, 0, (int)play_length(play));
        gint64 start = g_get_monotonic_time();

        play_seek(play, position);
        slowest = MAX(slowest, g_get_monotonic_time() - start);
    }
    return slowest;
}

static gboolean measure(const Game *game)
{
    g_autoptr(GFile) file = built_in_file(game->built_in_sets[0].file);
    g_autoptr(LevelSet) set = level_set_load(file, "", NULL);
    g_autoptr(Play) play = play_an_hour(set);

    if (!play) {
        printf("%s: the play ended before the hour was up\n", game->name);
        return FALSE;
    }

    gint64 slowest = time_slowest_seek(play);

    printf("%s, an hour's play: slowest of %d seeks %.2f ms (target 20), %.1f MB (target 10)\n",
           game->name, SEEKS, (double)slowest / 1000, (double)play_size(play) / 1e6);
    return slowest < MOST_MICROSECONDS && play_size(play) < MOST_BYTES;
}

int main(void)
{
    gboolean are_met = TRUE;

    for (const Game *const *game = all_games; *game; game++)
        are_met &= measure(*game);
    return are_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
