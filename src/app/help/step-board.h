/* A board that plays one step of a walkthrough, over and over.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/solve/walkthrough.h"

#define KB_TYPE_STEP_BOARD kb_step_board_get_type()
G_DECLARE_FINAL_TYPE(KbStepBoard, kb_step_board, KB, STEP_BOARD, GtkBox)

/* It copies what it needs. It moves only while it is in view in the viewport, which it must
 * be put in, and never while the desktop's animations are off. */
GtkWidget *kb_step_board_new(const Play *win, const Leg *leg, GtkViewport *viewport);
