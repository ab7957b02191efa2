#include "difficulty.h"

#include <glib/gi18n.h>

#include "search.h"

enum {
    SECOND_GRADE_POSITIONS = 100,
    GRADE_RATIO = 10,
};

static guint count_positions(const Play *start, guint seed, guint most, GCancellable *cancellable)
{
    return MIN(search_count_positions(start, seed, most, cancellable), most);
}

Difficulty difficulty_estimate(const Setup *setup, GCancellable *cancellable)
{
    g_autoptr(Play) start = play_new(setup);
    guint first = count_positions(start, 0, DIFFICULTY_MOST_POSITIONS, cancellable);
    guint second = count_positions(start, 1, DIFFICULTY_MOST_POSITIONS, cancellable);
    guint low = MIN(first, second), high = MAX(first, second);

    /* The median lies between those two, so the third search need go no further. */
    guint third = low < high ? count_positions(start, 2, high, cancellable) : low;
    Difficulty difficulty = {1, MAX(low, third)};

    for (guint least = SECOND_GRADE_POSITIONS; least <= difficulty.positions; least *= GRADE_RATIO)
        difficulty.grade++;
    return g_cancellable_is_cancelled(cancellable) ? (Difficulty){0} : difficulty;
}

char *difficulty_describe(Difficulty difficulty)
{
    guint count = difficulty.positions;
    g_autofree char *effort =
        count >= DIFFICULTY_MOST_POSITIONS
            ? g_strdup_printf(_("no win in %u positions"), count)
            : g_strdup_printf(ngettext("%u position tried", "%u positions tried", count), count);

    /* Translators: %s is such as “340 positions tried”. */
    return g_strdup_printf(_("Difficulty %u of %u, by the solver’s estimate (%s)"),
                           difficulty.grade, DIFFICULTY_GRADES, effort);
}

const char *difficulty_explain(void)
{
    return _("The difficulty counts the positions that the solver tries before its first win, as "
             "the median of three searches. Under 100 is grade 1, and each grade is ten times the "
             "last. People may find a level easier or harder.");
}
