/*
 * How a set's levels follow one another: as separate puzzles, as the screens of an arcade game, or
 * as the places of one story. The rest of the session asks this, and not what kind of game it has.
 */
#pragma once

#include "level-order.h"

typedef enum {
    KB_ENDING_WIN,
    KB_ENDING_LOSS,
    KB_ENDING_SCREEN_CLEARED, /* play goes straight on */
    KB_ENDING_GAME_OVER,
    KB_ENDING_STORY_FINISHED,
} KbEnding;

typedef struct {
    /* Of a play that has ended. */
    KbEnding (*ending)(const Play *play);

    /* The new play that follows one that has ended, or NULL if that was the last. */
    Play *(*follow)(const Play *play, KbLevelOrder *order);

    /* The level that a play has come to. */
    guint (*current_level)(const Play *play);

    /* Whether the whole set is one play. It then starts only at the first level, and its place is
     * not given up without a question. */
    gboolean is_one_play;

    gboolean has_high_scores;

    /* These are marked for translation. */
    const char *restart_label;            /* in the pause menu */
    const char *start_label;              /* of the choice of level there */
    const char *options_note;             /* what changing an option does */
    const char *name_heading, *name_note; /* for editing a level's name */
} KbSequence;

const KbSequence *kb_sequence_for(const Game *game);

/* A test in the editor ends as a separate level does, whatever the game. */
KbEnding kb_test_ending(const Play *play);

/* Whether a play has got anywhere, and can go on. */
gboolean kb_play_is_under_way(const Play *play);
