/* A search that is running, with its progress and Cancel. */
#pragma once

#include "question-dialog.h"

#define KB_TYPE_SEARCH_DIALOG kb_search_dialog_get_type()
G_DECLARE_FINAL_TYPE(KbSearchDialog, kb_search_dialog, KB, SEARCH_DIALOG, KbQuestionDialog)

KbAlert *kb_search_dialog_new(KbQuestion *question);
