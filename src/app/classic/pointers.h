/* Pointers for the editor's tools, and the watch while the user waits for work in the background.
 * Outside the classic look they are the desktop's own. */
#pragma once

#include <gtk/gtk.h>

#include "pointer-art.h"

void kb_pointers_start(void);

/* The watch takes its place whenever that is showing. */
void kb_set_pointer(GtkWidget *widget, KbPointer pointer);

/* How many times to enlarge a picture that is to be a pointer over this widget. */
int kb_pointer_zoom(GtkWidget *widget);
