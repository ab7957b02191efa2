/*
 * Plays a recording on a board. The widget is its bar of controls.
 * It emits "shown" whenever the board has a new scene, and "finished" on playing to the end.
 */
#pragma once

#include "app/widgets/board.h"
#include "core/model/play.h"

#define KB_TYPE_VIEWER kb_viewer_get_type()
G_DECLARE_FINAL_TYPE(KbViewer, kb_viewer, KB, VIEWER, GtkBox)

KbViewer *kb_viewer_new(KbBoard *board);

/* Takes the play, and runs it on from its position. */
void kb_viewer_start(KbViewer *self, Play *play);
void kb_viewer_stop(KbViewer *self);
void kb_viewer_set_paused(KbViewer *self, gboolean paused);

/* NULL when stopped. */
const Play *kb_viewer_get_play(KbViewer *self);

/* Moves along the recording, as far as its ends allow. */
void kb_viewer_skip(KbViewer *self, int ticks);
