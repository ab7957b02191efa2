/*
 * Lets the mouse and the keys draw on a board, and shows what they would and did draw.
 * It has the board while the session is editing, and emits "shown" with each new scene.
 */
#pragma once

#include "app/widgets/board.h"
#include "session/session.h"

#define KB_TYPE_CANVAS kb_canvas_get_type()
G_DECLARE_FINAL_TYPE(KbCanvas, kb_canvas, KB, CANVAS, GObject)

KbCanvas *kb_canvas_new(KbBoard *board, KbSession *session);

gboolean kb_canvas_has_cursor(KbCanvas *self);
const Problems *kb_canvas_get_faults(KbCanvas *self);

/* The square under the cursor in words, or NULL while there is no cursor. */
char *kb_canvas_describe_cursor(KbCanvas *self);
