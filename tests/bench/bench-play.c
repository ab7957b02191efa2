/* Measures an hour's play of each game: going about in it, and its memory. `./run bench` runs it.
 */
#include <malloc.h>
#include <stdio.h>

#include "core/files/level-file.h"
#include "core/model/play.h"
#include "draw/painter.h"

enum {
    SECONDS = 3600,
    SEEKS = 500,
    MOST_MICROSECONDS = 20000,
    MOST_BYTES = 10000000,
    MOST_GROWTH = 100000,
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

/* Random moves, through every level, with each tick shown. Returns the bytes in use afterwards. */
static gsize blunder_on(const LevelSet *set, Tiles *tiles, GRand *chance, int minutes)
{
    for (int minute = 0; minute < minutes; minute++) {
        Setup setup = setup_for(set, minute % level_set_count_starts(set), minute);
        g_autoptr(Play) play = play_new(&setup);
        Input input = INPUT_STAY;

        for (int tick = 0; tick < 60 * set->game->ticks_per_second; tick++) {
            if (tick % (set->game->ticks_per_second / 4) == 0)
                input = (Input)g_rand_int_range(chance, '0', '9' + 1);
            if (play_outcome(play) != OUTCOME_PLAYING)
                play_seek(play, 0);
            play_step(play, input);

            g_autoptr(Scene) scene = set->game->view->show_state(play_state(play));

            for (guint i = 0; i < scene->sprites->len; i++)
                tiles_get(tiles, g_array_index(scene->sprites, Sprite, i).sprite_id, 1);
        }
    }
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}

static gboolean has_flat_memory(const LevelSet *set)
{
    g_autoptr(Tiles) tiles = tiles_new(set->game, INK_COLOUR, 32);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    gsize warm = blunder_on(set, tiles, chance, 20);
    gssize growth = (gssize)(blunder_on(set, tiles, chance, 60) - warm);

    printf("%s, an hour of random play after 20 minutes' warming: the heap grew by %zd kB\n",
           set->game->name, growth / 1000);
    return growth < MOST_GROWTH;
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
    return has_flat_memory(set) && slowest < MOST_MICROSECONDS && play_size(play) < MOST_BYTES;
}

int main(void)
{
    gboolean are_met = TRUE;

    for (const Game *const *game = all_games; *game; game++)
        are_met &= measure(*game);
    return are_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
