/*
 * Shows a question that is a result, in the main window, and answers it. It stands in for the board
 * as the holder of the keyboard, and has the "pad" actions of an alert.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/question.h"

#define KB_TYPE_RESULT_CARD kb_result_card_get_type()
G_DECLARE_FINAL_TYPE(KbResultCard, kb_result_card, KB, RESULT_CARD, GtkBox)

/* Put it in an overlay or a box, which it leaves when the question is closed. */
GtkWidget *kb_result_card_new(KbQuestion *question, GtkWidget *board);

/* Whether a card has the window's keyboard. */
gboolean kb_result_card_has_focus(GtkWindow *window);
