/*
 * The attract mode of an arcade game: when a new game is left waiting, the computer plays the same
 * level for a while. That play is only shown. The session never has it, so it makes no sound and
 * is in no record. Main thread only.
 *
 * Signals: "advanced", when the show starts, moves on or ends.
 */
#pragma once

#include "session.h"

#define KB_ATTRACT_DELAY (10 * G_TIME_SPAN_SECOND)

#define KB_TYPE_ATTRACT kb_attract_get_type()
G_DECLARE_FINAL_TYPE(KbAttract, kb_attract, KB, ATTRACT, GObject)

KbAttract *kb_attract_new(KbSession *session);

/* Whether the desktop allows animation. It starts off. */
void kb_attract_set_enabled(KbAttract *self, gboolean enabled);

/* The computer's play, which is borrowed; NULL unless the show is on. */
const Play *kb_attract_get_play(KbAttract *self);

/* Ends any show, and starts the wait again. What reaches the session does this by itself. */
void kb_attract_wake(KbAttract *self);
