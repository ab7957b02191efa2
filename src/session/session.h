/*
 * What one window is doing: its document, and one mode. It has no toolkit: the app shows it, and
 * sends it commands. Main thread only. docs/architecture.md has the modes as a diagram.
 *
 * Properties:
 *   "document"; and that document's "title", "modified" and "level"
 *   "mode", which is announced at every change, even to another of the same kind
 *   "paused", by the user; "interrupted", by a menu, a dialog or a change that is on its way;
 *   "away", while only the window's being in the background holds play up
 * Signals:
 *   "advanced" (the time to glide for, in microseconds): the play that is shown has moved on
 *   "events" (Events): what happened in it, for sounds
 *   "ended": a moment after the user's play was won or lost
 *   "edited": the editor's level, brush or selection has changed
 *   "closed"
 */
#pragma once

#include "change.h"
#include "deadlock-watch.h"
#include "mode.h"
#include "sequence.h"

#define KB_TYPE_SESSION kb_session_get_type()
G_DECLARE_FINAL_TYPE(KbSession, kb_session, KB, SESSION, GObject)

/* It has no mode until it is given a document. */
KbSession *kb_session_new(KbRecords *records);

/*
 * The one way to change the mode or the document. Takes the change. If edits or a place in a story
 * would be lost, it asks first; so the change may be made now, later or never. A newer request
 * takes the place of one that is still waiting.
 */
void kb_session_change(KbSession *self, KbChange change);

/* Short forms of that. Each takes the play. Watching goes from `from` to the play's position. */
void kb_session_play(KbSession *self, Play *play);
void kb_session_watch(KbSession *self, Play *play, guint from);
void kb_session_take_over(KbSession *self);
void kb_session_request_library(KbSession *self);

/* Plays that level, or in the editor goes to it. */
void kb_session_show_level(KbSession *self, guint index);

/* For when the program must stop and there is nobody to ask. Starts to write the draft, the place
 * and any high score. */
void kb_session_keep_all(KbSession *self);

/* What these return is the session's. The last four are NULL in a mode that has no such thing. The
 * editor is there while watching or choosing from it, too. */
KbPrompter *kb_session_get_prompter(KbSession *self);
KbDeadlockWatch *kb_session_get_deadlock_watch(KbSession *self);
KbRecords *kb_session_get_records(KbSession *self);
KbLevelOrder *kb_session_get_order(KbSession *self);
KbDocument *kb_session_get_document(KbSession *self);
const KbMode *kb_session_get_mode(KbSession *self);
KbEditor *kb_session_get_editor(KbSession *self);
KbPlayer *kb_session_get_player(KbSession *self);
KbViewer *kb_session_get_viewer(KbSession *self);
const Play *kb_session_get_shown_play(KbSession *self);

/* A level's text as this window shows it: translated if it is ours, but not in the editor. */
const char *kb_session_get_text(KbSession *self, const Level *level, Field field);

/* The level that a play of what is on show starts from. */
guint kb_session_get_start_level(KbSession *self);

void kb_session_set_paused(KbSession *self, gboolean paused);
gboolean kb_session_is_paused(KbSession *self);

/* Whether its window has the keyboard. Play runs only while it has. */
void kb_session_set_active(KbSession *self, gboolean active);
gboolean kb_session_is_away(KbSession *self);

/* Play waits from each hold until its release. Questions hold it by themselves. */
void kb_session_hold(KbSession *self);
void kb_session_release(KbSession *self);
gboolean kb_session_is_interrupted(KbSession *self);

static inline gboolean kb_session_is_in(KbSession *self, KbModeKind kinds)
{
    return (kb_session_get_mode(self)->kind & kinds) != 0;
}

static inline gboolean kb_session_shows_editor(KbSession *self)
{
    return kb_session_get_editor(self) && !kb_session_is_in(self, KB_MODE_CHOOSING);
}

static inline const LevelSet *kb_session_get_set(KbSession *self)
{
    return kb_document_get_set(kb_session_get_document(self));
}

static inline guint kb_session_get_index(KbSession *self)
{
    return kb_document_get_index(kb_session_get_document(self));
}

static inline const Level *kb_session_get_level(KbSession *self)
{
    return level_set_get(kb_session_get_set(self), kb_session_get_index(self));
}

static inline const Game *kb_session_get_game(KbSession *self)
{
    return kb_session_get_set(self)->game;
}

static inline const KbSequence *kb_session_get_sequence(KbSession *self)
{
    return kb_sequence_for(kb_session_get_game(self));
}

static inline ReplayStore *kb_session_get_replays(KbSession *self)
{
    return kb_records_get_replays(kb_session_get_records(self));
}
