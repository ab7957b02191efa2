/* Chooses the dialog for each kind of question that a session asks. */
#pragma once

#include <gtk/gtk.h>

#include "session/question.h"

void kb_present_question(GtkWindow *parent, KbQuestion *question);
