/* An alert that shows one of the session's questions, answers it, and goes when it is closed. */
#pragma once

#include "app/widgets/alert.h"

#define KB_TYPE_QUESTION_DIALOG kb_question_dialog_get_type()
G_DECLARE_DERIVABLE_TYPE(KbQuestionDialog, kb_question_dialog, KB, QUESTION_DIALOG, KbAlert)

struct _KbQuestionDialogClass {
    KbAlertClass parent;
};

/* The type is KB_TYPE_QUESTION_DIALOG or a subclass. */
gpointer kb_question_dialog_new(GType type, KbQuestion *question);
KbQuestion *kb_question_dialog_get_question(gpointer self);
