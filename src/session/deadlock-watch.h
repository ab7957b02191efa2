/*
 * Watches the user's play for a deadlock (core/solve/deadlock.h), unless the setting
 * "notice-deadlocks" is off. It only tells: it neither pauses nor changes the play.
 *
 * Signal: "changed", when the notice or its marks have.
 */
#pragma once

#include "player.h"

#define KB_TYPE_DEADLOCK_WATCH kb_deadlock_watch_get_type()
G_DECLARE_FINAL_TYPE(KbDeadlockWatch, kb_deadlock_watch, KB, DEADLOCK_WATCH, GObject)

/* It holds a reference to the player. NULL is for when the user is not playing. */
void kb_deadlock_watch_set_player(KbDeadlockWatch *self, KbPlayer *player);

/* What to tell the user; NULL if there is nothing, or it was dismissed. The text is the watch's. */
const char *kb_deadlock_watch_get_notice(KbDeadlockWatch *self);

/* Marks the squares that the notice speaks of. */
void kb_deadlock_watch_add_marks(KbDeadlockWatch *self, Scene *scene);

/* To just before the move that did it. That counts as help, as rewinding does. */
gboolean kb_deadlock_watch_can_go_back(KbDeadlockWatch *self);
void kb_deadlock_watch_go_back(KbDeadlockWatch *self);

/* No more is said until the play has been out of this deadlock. */
void kb_deadlock_watch_dismiss(KbDeadlockWatch *self);
