/* Edits the current level's name, hint or congratulation. It closes if the level changes. */
#pragma once

#include "app/widgets/dialog.h"

#define KB_TYPE_TEXT_DIALOG kb_text_dialog_get_type()
G_DECLARE_FINAL_TYPE(KbTextDialog, kb_text_dialog, KB, TEXT_DIALOG, KbDialog)

KbAlert *kb_text_dialog_new(KbSession *session, Field field);
