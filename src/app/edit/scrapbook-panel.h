/* The Scrapbook window: a page for each scrap. Drawing goes on while it is open. */
#pragma once

#include "app/widgets/panel.h"
#include "session/session.h"

#define KB_TYPE_SCRAPBOOK_PANEL kb_scrapbook_panel_get_type()
G_DECLARE_FINAL_TYPE(KbScrapbookPanel, kb_scrapbook_panel, KB, SCRAPBOOK_PANEL, KbPanel)

/* There is one for each window. It closes when something is stamped, or the mode changes. */
void kb_present_scrapbook(GtkWindow *parent, KbSession *session);
