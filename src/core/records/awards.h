/* What a win earns, which players know as marks. Any thread may call. */
#pragma once

#include "core/model/play.h"

typedef enum {
    AWARD_WON,
    AWARD_UNSHOWN,   /* won without being shown the way; undo and the like don't matter */
    AWARD_UNDER_PAR, /* that, and in less than the level's par */
    AWARD_COUNT,
} Award;

/* A set of them. */
typedef guint Awards;

static inline Awards award_bit(Award award)
{
    return 1U << award;
}

static inline gboolean awards_have(Awards awards, Award award)
{
    return (awards & award_bit(award)) != 0;
}

/* The word for it in a file, and its translated name. */
const char *award_id(Award award);
const char *award_name(Award award);

/* In ticks. It is 0 for a level with no stored win, and in a story or an arcade game. */
guint level_par(const LevelSet *set, guint index);

/* All that a level can earn. */
Awards awards_on_offer(const LevelSet *set, guint index);

/* None unless it counts as won. */
Awards awards_of_play(const Play *play);

/* For a win in so many ticks, in which the player was not shown the way. */
Awards awards_for_time(const LevelSet *set, guint index, guint ticks);
