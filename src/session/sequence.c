#include "sequence.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/model/game-story.h"
#include "options.h"

static KbEnding level_ending(const Play *play)
{
    return play_counts_as_won(play) ? KB_ENDING_WIN : KB_ENDING_LOSS;
}

static Play *follow_level(const Play *play, KbLevelOrder *order)
{
    const Setup *setup = play_setup(play);
    const LevelSet *set = level_set_latest(setup->set);
    guint next = setup->level;

    if (play_counts_as_won(play) && !kb_level_order_next(order, set, setup->level, &next))
        return NULL;
    return kb_play_new(set, next);
}

static guint starting_level(const Play *play)
{
    return play_setup(play)->level;
}

static const KbSequence levels = {
    .ending = level_ending,
    .follow = follow_level,
    .current_level = starting_level,
    .restart_label = N_("_Restart Level"),
    .start_label = N_("Level"),
    .options_note = N_("Changing one starts the level again."),
    .name_heading = N_("Level Name"),
    .name_note = N_("It is also the password for Goto Level."),
};

static KbEnding screen_ending(const Play *play)
{
    return play_outcome(play) == OUTCOME_WON ? KB_ENDING_SCREEN_CLEARED : KB_ENDING_GAME_OVER;
}

static Play *follow_screen(const Play *play, KbLevelOrder *order)
{
    return play_carry_on(play, g_random_int());
}

static const KbSequence screens = {
    .ending = screen_ending,
    .follow = follow_screen,
    .current_level = starting_level,
    .has_high_scores = TRUE,
    .restart_label = N_("_New Game"),
    .start_label = N_("Start at"),
    .options_note = N_("Changing one starts a new game."),
    .name_heading = N_("Level Name"),
    .name_note = N_("It is also the password for Goto Level."),
};

static KbEnding story_ending(const Play *play)
{
    return play_counts_as_won(play) ? KB_ENDING_STORY_FINISHED : KB_ENDING_LOSS;
}

static Play *follow_story(const Play *play, KbLevelOrder *order)
{
    return play_counts_as_won(play) ? NULL
                                    : kb_play_new(level_set_latest(play_setup(play)->set), 0);
}

static guint story_level(const Play *play)
{
    return play_game(play)->story->current_level(play_state(play));
}

static const KbSequence story = {
    .ending = story_ending,
    .follow = follow_story,
    .current_level = story_level,
    .is_one_play = TRUE,
    .restart_label = N_("_Restart Story"),
    .options_note = N_("Changing one starts a new game."),
    .name_heading = N_("Room Name"),
    .name_note = N_("Every way that leads here follows the change."),
};

const KbSequence *kb_sequence_for(const Game *game)
{
    if (game->story)
        return &story;
    return game->arcade ? &screens : &levels;
}

KbEnding kb_test_ending(const Play *play)
{
    return level_ending(play);
}

gboolean kb_play_is_under_way(const Play *play)
{
    static const int nothing[GAME_MAX_CARRIED];

    return play_outcome(play) == OUTCOME_PLAYING &&
           (play_has_moved(play) ||
            memcmp(play_setup(play)->carried, nothing, sizeof nothing) != 0);
}
