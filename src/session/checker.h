/*
 * The editor's checks. It runs them in the background one at a time, the current level's first. A
 * check belongs to a board: it follows that about the set, and stops when the board changes. Its
 * answer comes back if the board does, but not after a change of the game's options. It emits
 * "changed".
 */
#pragma once

#include "check.h"
#include "document.h"

#define KB_TYPE_CHECKER kb_checker_get_type()
G_DECLARE_FINAL_TYPE(KbChecker, kb_checker, KB, CHECKER, GObject)

/* For a game that has a solver. Work keeps it alive, so dispose of it before letting it go. */
KbChecker *kb_checker_new(KbDocument *document, KbRecords *records);

/* Each of these shows the review. Asking again about what is unknown looks for longer. */
void kb_checker_check_level(KbChecker *self);
void kb_checker_check_all(KbChecker *self);
void kb_checker_check_untouched(KbChecker *self, Area area);
void kb_checker_look_longer(KbChecker *self);

void kb_checker_stop(KbChecker *self);
gboolean kb_checker_is_busy(KbChecker *self);

gboolean kb_checker_shows_review(KbChecker *self);
void kb_checker_show_review(KbChecker *self, gboolean is_shown);

/* These may be NULL, and last until the next "changed". The second is what the review is of: the
 * last question about a selection, while that is of the current board; otherwise its plain check.
 */
const KbCheck *kb_checker_get(KbChecker *self, guint index);
const KbCheck *kb_checker_get_current(KbChecker *self);

/* Counts the levels in each state. FALSE if the whole set has not been asked about. */
gboolean kb_checker_tally(KbChecker *self, guint counts[KB_CHECK_STATES]);
