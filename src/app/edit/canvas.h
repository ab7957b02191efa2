/*
 * Lets the mouse and the keys draw on a board, and shows what they would and did draw.
 * It emits "shown" with each new scene, and "changed" when a gesture has ended.
 */
#pragma once

#include "app/widgets/board.h"
#include "core/edit/editor.h"

#define KB_TYPE_CANVAS kb_canvas_get_type()
G_DECLARE_FINAL_TYPE(KbCanvas, kb_canvas, KB, CANVAS, GObject)

KbCanvas *kb_canvas_new(KbBoard *board);

/* Shows the editor's level, and takes the board's input until it is given NULL. */
void kb_canvas_show(KbCanvas *self, const Document *document, Editor *editor);

gboolean kb_canvas_has_cursor(KbCanvas *self);
const Problems *kb_canvas_get_faults(KbCanvas *self);

/* The square under the cursor in words, or NULL while there is no cursor. */
char *kb_canvas_describe_cursor(KbCanvas *self);
