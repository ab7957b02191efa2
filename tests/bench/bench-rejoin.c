/* How often Show Me rejoins a stored win after the player has strayed from it. */
#include <stdio.h>

#include "core/files/level-file.h"
#include "core/records/stored-wins.h"
#include "core/solve/rejoin.h"

enum {
    PARTS = 4, /* it strays at the start of each such part of the win */
    STRAY_SECONDS = 2,
};

typedef struct {
    guint tries, from_here, from_earlier;
    gint64 slowest;
} Tally;

/* Follows the win part of the way, and then makes random moves and pauses. */
static Play *stray(const Play *win, guint position, GRand *chance)
{
    Play *play = play_copy(win);
    guint ticks = STRAY_SECONDS * play_game(win)->ticks_per_second;

    play_seek(play, position);
    play_truncate(play);
    while (ticks-- > 0)
        play_step(play, "24685555"[g_rand_int_range(chance, 0, 8)]);
    return play;
}

static void try_level(const LevelSet *set, guint index, GRand *chance, Tally *tally)
{
    g_autoptr(GPtrArray) wins = g_ptr_array_new_with_free_func((GDestroyNotify)play_free);
    Play *win = stored_win_for(set, index);

    g_ptr_array_add(wins, win);
    for (guint part = 0; part < PARTS; part++) {
        g_autoptr(Play) play = stray(win, play_length(win) * part / PARTS, chance);

        if (play_outcome(play) != OUTCOME_PLAYING)
            continue;

        gint64 start = g_get_monotonic_time();
        g_autoptr(Play) way = rejoin_from_here(play, wins, NULL);

        tally->slowest = MAX(tally->slowest, g_get_monotonic_time() - start);
        tally->tries++;
        tally->from_here += way != NULL;

        g_autoptr(Play) earlier = way ? NULL : rejoin_from_earlier(play, wins, NULL);

        tally->from_earlier += earlier != NULL;
    }
}

int main(void)
{
    gboolean has_answer = TRUE;

    for (const Game *const *game = all_games; *game; game++) {
        g_autoptr(GRand) chance = g_rand_new_with_seed(1);
        Tally tally = {0};

        if (!(*game)->solving)
            continue;
        for (const BuiltInSet *built_in = (*game)->built_in_sets; built_in->file; built_in++) {
            g_autoptr(GFile) file = built_in_file(built_in->file);
            g_autoptr(LevelSet) set = level_set_load(file, "", NULL);

            for (guint i = 0; i < level_set_count(set); i++)
                try_level(set, i, chance, &tally);
        }
        printf("%s: of %u strays, %u rejoin where they are (in %.0f ms at worst), and %u earlier\n",
               (*game)->id, tally.tries, tally.from_here, (double)tally.slowest / 1000,
               tally.from_earlier);
        has_answer &= tally.from_here + tally.from_earlier == tally.tries;
    }
    return !has_answer;
}
