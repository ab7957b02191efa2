/* The library's list of sets, and the levels of the one that is chosen. */
#pragma once

#include <gtk/gtk.h>

#include "session/catalogue.h"
#include "session/session.h"

#define KB_TYPE_LEVEL_BROWSER kb_level_browser_get_type()
G_DECLARE_FINAL_TYPE(KbLevelBrowser, kb_level_browser, KB, LEVEL_BROWSER, GtkBox)

/* `packs` is of KbPack, and is filled once, now or later. It starts at the session's level. */
GtkWidget *kb_level_browser_new(KbSession *session, GListModel *packs);

void kb_level_browser_show_pack(KbLevelBrowser *self, guint place);
