/*
 * bench-short-cuts SECONDS: looks in our own levels for a win that leaves untouched the pieces that
 * carry an idea, for that long with each group of them. It fails if it finds one.
 */
#include <stdio.h>

#include "core/files/built-in-levels.h"
#include "core/files/level-file.h"
#include "core/solve/search.h"

typedef struct {
    guint levels;
    guint verdicts[VERDICT_IMPOSSIBLE + 1];
} Tally;

static Verdict try_group(const LevelSet *set, guint index, const GArray *squares, double seconds)
{
    Setup setup = setup_for(set, index, 1);
    g_autoptr(Play) start = play_new(&setup);
    const Point *first = &g_array_index(squares, Point, 0);
    g_autoptr(Search) search =
        search_new_untouched(start, (SearchLimits){seconds}, first, squares->len);
    Verdict verdict = search_run(search, NULL);

    if (verdict == VERDICT_WON)
        printf("%s can be won without the group at %d,%d: %s\n",
               level_name(level_set_get(set, index)), first->x, first->y, search_inputs(search));
    return verdict;
}

static Tally try_set(const BuiltInSet *built_in, double seconds)
{
    g_autoptr(GFile) file = built_in_file(built_in->file);
    g_autoptr(LevelSet) set = level_set_load(file, "", NULL);
    Tally tally = {0};

    for (guint i = 0; i < level_set_count(set); i++) {
        const GPtrArray *carriers = built_in_level_find(set->game, level_set_get(set, i))->carriers;

        tally.levels += carriers->len > 0;
        for (guint group = 0; group < carriers->len; group++)
            tally.verdicts[try_group(set, i, carriers->pdata[group], seconds)]++;
    }
    return tally;
}

int main(int argc, char **argv)
{
    double seconds = argc == 2 ? g_ascii_strtod(argv[1], NULL) : 0;
    guint short_cuts = 0;

    if (seconds <= 0) {
        g_printerr("usage: bench-short-cuts SECONDS\n");
        return 2;
    }
    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *built_in = (*game)->built_in_sets; built_in->file; built_in++) {
            Tally tally = try_set(built_in, seconds);

            if (tally.levels > 0)
                printf("%s, %u levels: %u groups proved needed, %u with no win found without them, "
                       "%u with a short cut\n",
                       built_in->title, tally.levels, tally.verdicts[VERDICT_IMPOSSIBLE],
                       tally.verdicts[VERDICT_NOTHING_FOUND], tally.verdicts[VERDICT_WON]);
            short_cuts += tally.verdicts[VERDICT_WON];
        }
    }
    return short_cuts > 0;
}
