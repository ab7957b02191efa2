/* Goto Level: any level by its name, or one that has been reached from a list. */
#pragma once

#include "app/widgets/dialog.h"

#define KB_TYPE_GOTO_DIALOG kb_goto_dialog_get_type()
G_DECLARE_FINAL_TYPE(KbGotoDialog, kb_goto_dialog, KB, GOTO_DIALOG, KbDialog)

KbAlert *kb_goto_dialog_new(KbSession *session);
