#include "awards.h"

#include <glib/gi18n.h>

#include "stored-wins.h"

/* A stored win knows the way, and changes keys between one tick and the next. Par allows for a
 * player who is somewhat slower, and takes a moment to start and over each change of key. */
enum {
    PERCENT_OF_STORED_TIME = 125,
    MILLISECONDS_TO_START = 2000,
    MILLISECONDS_PER_KEY = 300,
    ROUND_SECONDS = 5,
};

static const struct {
    const char *id, *name;
} words[AWARD_COUNT] = {
    [AWARD_WON] = {"won", N_("Won")},
    [AWARD_UNSHOWN] = {"unshown", N_("Without being shown")},
    [AWARD_UNDER_PAR] = {"under-par", N_("Under par")},
};

const char *award_id(Award award)
{
    return words[award].id;
}

const char *award_name(Award award)
{
    return _(words[award].name);
}

static gboolean has_par(const LevelSet *set, guint index)
{
    return !set->game->story && !set->game->arcade && has_stored_win(level_set_latest(set), index);
}

static guint count_presses(const char *inputs)
{
    guint presses = 0;

    for (Input last = INPUT_STAY; *inputs; last = *inputs++)
        presses += *inputs != last && *inputs != INPUT_STAY;
    return presses;
}

guint level_par(const LevelSet *set, guint index)
{
    if (!has_par(set, index))
        return 0;

    g_autoptr(Play) win = stored_win_for(level_set_latest(set), index);
    guint rate = set->game->ticks_per_second;
    guint milliseconds = play_length(win) * 1000 / rate * PERCENT_OF_STORED_TIME / 100 +
                         MILLISECONDS_TO_START +
                         MILLISECONDS_PER_KEY * count_presses(play_inputs(win));

    return (milliseconds / (1000 * ROUND_SECONDS) + 1) * ROUND_SECONDS * rate;
}

Awards awards_on_offer(const LevelSet *set, guint index)
{
    return award_bit(AWARD_WON) | award_bit(AWARD_UNSHOWN) |
           (has_par(set, index) ? award_bit(AWARD_UNDER_PAR) : 0);
}

Awards awards_for_time(const LevelSet *set, guint index, guint ticks)
{
    return award_bit(AWARD_WON) | award_bit(AWARD_UNSHOWN) |
           (ticks < level_par(set, index) ? award_bit(AWARD_UNDER_PAR) : 0);
}

Awards awards_of_play(const Play *play)
{
    if (!play_counts_as_won(play))
        return 0;
    if (play_is_shown(play))
        return award_bit(AWARD_WON);
    return awards_for_time(play_setup(play)->set, play_setup(play)->level, play_position(play));
}
