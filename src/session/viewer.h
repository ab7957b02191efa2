/*
 * Runs a recorded play in real time. It starts paused.
 * Signals: "advanced" and "events", as for KbPlayer; "finished", on playing to the end.
 */
#pragma once

#include <glib-object.h>

#include "core/model/play.h"

#define KB_TYPE_VIEWER kb_viewer_get_type()
G_DECLARE_FINAL_TYPE(KbViewer, kb_viewer, KB, VIEWER, GObject)

/* Takes the play, and runs it on from its position. */
KbViewer *kb_viewer_new(Play *play);

/* For one that is only ornament: on a slow machine it slows down, and starves nothing else. */
void kb_viewer_give_way(KbViewer *self);

const Play *kb_viewer_get_play(KbViewer *self);

void kb_viewer_set_paused(KbViewer *self, gboolean paused);
gboolean kb_viewer_is_paused(KbViewer *self);

/* As a multiple of the speed of play. */
void kb_viewer_set_speed(KbViewer *self, double speed);

/* Fast-forward, on top of that. It ends at a pause. */
void kb_viewer_set_fast(KbViewer *self, gboolean fast);
gboolean kb_viewer_is_fast(KbViewer *self);

/* Moves along the recording, as far as its ends allow. */
void kb_viewer_seek(KbViewer *self, gint64 position);
