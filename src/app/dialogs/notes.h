/* Dialogs that only tell. */
#pragma once

#include "app/widgets/dialog.h"

KbAlert *kb_about_dialog_new(KbSession *session);

/* What was repaired in the file that was opened last. */
KbAlert *kb_repairs_dialog_new(KbSession *session);
