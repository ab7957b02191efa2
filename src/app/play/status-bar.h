/* Below the board: the scene's gauges, and the level's name and hint. */
#pragma once

#include "app/widgets/board.h"
#include "session/session.h"

#define KB_TYPE_STATUS_BAR kb_status_bar_get_type()
G_DECLARE_FINAL_TYPE(KbStatusBar, kb_status_bar, KB, STATUS_BAR, GtkBox)

/* From now on it follows the session's level, and each scene that the board is given. */
void kb_status_bar_bind(KbStatusBar *self, KbSession *session, KbBoard *board);
