/* A window with all the levels that are being edited, in rows. It closes if the mode changes. */
#pragma once

#include "app/widgets/panel.h"
#include "session/session.h"

#define KB_TYPE_OVERVIEW kb_overview_get_type()
G_DECLARE_FINAL_TYPE(KbOverview, kb_overview, KB, OVERVIEW, KbPanel)

/* Each parent has at most one, which uses the parent's actions. */
void kb_present_overview(GtkWindow *parent, KbSession *session);
