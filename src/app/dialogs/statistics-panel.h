/* How the player has fared on the levels of a set, as a table that can be exported. */
#pragma once

#include "app/widgets/panel.h"
#include "session/session.h"

#define KB_TYPE_STATISTICS kb_statistics_get_type()
G_DECLARE_FINAL_TYPE(KbStatistics, kb_statistics, KB, STATISTICS, KbPanel)

void kb_present_statistics(GtkWindow *parent, KbSession *session);
