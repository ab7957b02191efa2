/*
 * Lets what was under way when a play ended, such as an explosion, be seen to finish. It runs on a
 * copy of the last state, behind any alert, and then stops. Main thread only.
 *
 * Signals: "advanced", whenever there is a new scene.
 */
#pragma once

#include "session.h"

#define KB_TYPE_AFTERMATH kb_aftermath_get_type()
G_DECLARE_FINAL_TYPE(KbAftermath, kb_aftermath, KB, AFTERMATH, GObject)

KbAftermath *kb_aftermath_new(KbSession *session);

/* Whether the desktop allows animation. If not, as at first, it goes straight to the end. */
void kb_aftermath_set_animated(KbAftermath *self, gboolean animated);

/* A new scene; NULL unless the session shows an ended play of a game that has an aftermath. */
Scene *kb_aftermath_show(KbAftermath *self);
