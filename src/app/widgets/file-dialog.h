/* The desktop's file chooser. GTK has changed how it is asked for, so only this file knows. */
#pragma once

#include <gtk/gtk.h>

#include "session/question.h"

/* Answers a question for a file or a folder. The chooser goes if the question is withdrawn. */
void kb_choose_file(GtkWindow *parent, KbQuestion *question);

/* For a window that has a file of its own to save. `near` may be NULL. The function is given the
 * parent, and is called only if a file is chosen while that is still open. */
void kb_ask_where_to_save(GtkWindow *parent, const char *title, GFile *near, const char *name,
                          void (*on_file)(GtkWindow *parent, GFile *file));
