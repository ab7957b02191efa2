/*
 * Watches one play, and keeps what should be kept of it: progress, statistics, a win, a high score,
 * and the place, which is bookmarked within a second of each move. Of a test in the editor it keeps
 * only a win, as proof, and the last play.
 */
#pragma once

#include "player.h"
#include "records.h"

#define KB_TYPE_RECORDER kb_recorder_get_type()
G_DECLARE_FINAL_TYPE(KbRecorder, kb_recorder, KB, RECORDER, GObject)

KbRecorder *kb_recorder_new(KbRecords *records, KbPlayer *player, gboolean is_test);

/* Bookmarks the play, unless the user has done nothing in it since it was last bookmarked or taken
 * up. A window that is only left open must not undo what was played in another. */
void kb_recorder_keep_place(KbRecorder *self);

/* Counts the attempt, if it has a move and is not counted yet. */
void kb_recorder_count_attempt(KbRecorder *self);

/* Whether this play has won a level that had never been won. */
gboolean kb_recorder_has_won_anew(KbRecorder *self);

/* A game that has ended with a high score which is not in the table yet, or NULL. */
const Play *kb_recorder_get_unclaimed_score(KbRecorder *self);

/* Puts that score in the table, or with NULL gives it up. */
void kb_recorder_claim_score(KbRecorder *self, const char *name);

/* For leaving the play: keeps all that is still to be kept. */
void kb_recorder_finish(KbRecorder *self);

/* The name that was last put in the table, or a plain one. Free it. */
char *kb_player_name(void);
