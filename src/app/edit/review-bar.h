/* Under the board: what the solver has found out about the level, and the buttons that go with it.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_REVIEW_BAR kb_review_bar_get_type()
G_DECLARE_FINAL_TYPE(KbReviewBar, kb_review_bar, KB, REVIEW_BAR, GtkBox)

/* It shows and hides itself. Verdicts are announced from `board`. */
GtkWidget *kb_review_bar_new(KbSession *session, GtkWidget *board);
