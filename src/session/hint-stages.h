/*
 * The help for one level, uncovered a stage at a time: its hint, a nudge, the method, and then each
 * step of a walkthrough. It tells nothing of a stage that is still covered. Main thread only.
 *
 * While it is open it follows the session's level, and any play of a level whose steps are
 * uncovered counts as shown. It emits "changed".
 */
#pragma once

#include "session.h"
#include "walkthrough-finder.h"

#define KB_TYPE_HINT_STAGES kb_hint_stages_get_type()
G_DECLARE_FINAL_TYPE(KbHintStages, kb_hint_stages, KB, HINT_STAGES, GObject)

enum {
    KB_HINT_OWN, /* the level's, which is never covered */
    KB_HINT_NUDGE,
    KB_HINT_METHOD,
    KB_HINT_FIRST_STEP,
};

/* It starts closed. */
KbHintStages *kb_hint_stages_new(KbSession *session);

/* Closing stops any search and covers the steps. The session remembers how far each board's stages
 * were uncovered, so asking for the steps again goes on from there. */
void kb_hint_stages_open(KbHintStages *self, guint index);
void kb_hint_stages_close(KbHintStages *self);

/* The rest are for one that is open. */
const LevelSet *kb_hint_stages_get_set(KbHintStages *self);
guint kb_hint_stages_get_index(KbHintStages *self);
const KbFinder *kb_hint_stages_get_finder(KbHintStages *self);

/* How many are uncovered, and a new string with the words of one of those. */
guint kb_hint_stages_count(KbHintStages *self);
char *kb_hint_stages_write(KbHintStages *self, guint stage);

/* NULL unless that stage is a step. It lasts until the next change. */
const Leg *kb_hint_stages_get_leg(KbHintStages *self, guint stage);

/* Whether there is a play, not yet won, that the steps would give away. */
gboolean kb_hint_stages_are_for_play(KbHintStages *self);

/* 0 until the walkthrough is found. */
guint kb_hint_stages_count_steps(KbHintStages *self);

/* Uncovers the next, at once or when a win has been found. */
gboolean kb_hint_stages_has_more(KbHintStages *self);
void kb_hint_stages_uncover(KbHintStages *self);
void kb_hint_stages_cancel(KbHintStages *self);
