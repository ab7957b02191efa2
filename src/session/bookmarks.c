#include "bookmarks.h"

#include <string.h>

#include "options.h"

Play *kb_find_place(KbRecords *records, const LevelSet *set, guint level)
{
    g_autoptr(Play) play =
        replay_store_play(kb_records_get_replays(records), REPLAY_BOOKMARK, set, level);

    return play && kb_play_is_under_way(play) ? g_steal_pointer(&play) : NULL;
}

Play *kb_resume_level(KbRecords *records, const LevelSet *set, guint level)
{
    Play *place = kb_find_place(records, set, level);

    return place ? place : kb_play_new(set, level);
}

Play *kb_resume_set(KbRecords *records, const LevelSet *set, KbLevelOrder *order)
{
    ReplayStore *replays = kb_records_get_replays(records);
    guint level = 0;
    g_autoptr(Play) play = replay_store_find_bookmark(replays, set, &level)
                               ? replay_store_play(replays, REPLAY_BOOKMARK, set, level)
                               : NULL;

    if (play && kb_play_is_under_way(play))
        return g_steal_pointer(&play);

    Play *next = play && play_outcome(play) != OUTCOME_PLAYING
                     ? kb_sequence_for(set->game)->follow(play, order)
                     : NULL;

    return next ? next : kb_play_new(set, level);
}

gboolean kb_play_continues(const Play *play, const Play *place)
{
    guint moves = play_position(place);

    while (moves > 0 && play_inputs(place)[moves - 1] == INPUT_STAY)
        moves--;
    return play_setup(play)->seed == play_setup(place)->seed && play_position(play) >= moves &&
           strncmp(play_inputs(play), play_inputs(place), moves) == 0;
}
