/*
 * What the maker has done in tests, kept through edits: for each level the last test, the saved
 * place, and a win. After each change the win is played again in the background, and kept as the
 * new board's proof if it still wins. It emits "changed".
 */
#pragma once

#include "core/edit/moves.h"
#include "document.h"
#include "records.h"

#define KB_TYPE_TRIALS kb_trials_get_type()
G_DECLARE_FINAL_TYPE(KbTrials, kb_trials, KB, TRIALS, GObject)

typedef enum {
    KB_TRIAL_LAST,
    KB_TRIAL_PLACE,
    KB_TRIAL_WIN,
    KB_TRIAL_KINDS,
} KbTrialKind;

KbTrials *kb_trials_new(KbDocument *document, KbRecords *records);

/* The play is one of the document's levels, or one that this object made. */
void kb_trials_keep(KbTrials *self, KbTrialKind kind, const Play *play);

/* Those of the current level, which stay its own; or NULL. */
Moves *kb_trials_get(KbTrials *self, KbTrialKind kind);

/* These give new plays of the current level as it is now. The first needs there to be such moves.
 */
Play *kb_trials_play(KbTrials *self, KbTrialKind kind);
Play *kb_trials_play_from(KbTrials *self, Point start);

/* Whether a play is of the levels as they are, but for where this object put the player. */
gboolean kb_trials_has_moved_start(KbTrials *self, const Play *play);

/* Whether the level had a win that fails on it as it is now, and if so, where. */
gboolean kb_trials_find_failure(KbTrials *self, Moment *moment);
void kb_trials_add_failure_to(KbTrials *self, Problems *faults);
