/* What the scrapbook asks before it changes. Show each with kb_alert_present. */
#pragma once

#include "app/widgets/dialog.h"
#include "session/scrapbook.h"

/* Renames that scrap of the user's; or given NULL, names and keeps the selection. */
KbAlert *kb_scrap_name_dialog_new(KbSession *session, KbScrapbook *book, const char *name);

KbAlert *kb_scrap_delete_dialog_new(KbSession *session, KbScrapbook *book, const char *name);
