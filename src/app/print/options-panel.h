/* The controls for the choices of one kind of print. It emits "changed" when any choice does. */
#pragma once

#include <gtk/gtk.h>

#include "choices.h"

#define KB_TYPE_PRINT_PANEL kb_print_panel_get_type()
G_DECLARE_FINAL_TYPE(KbPrintPanel, kb_print_panel, KB, PRINT_PANEL, GtkBox)

/* Call it once. The choices are borrowed, and their actions must be in reach as `options`. */
void kb_print_panel_set_up(KbPrintPanel *self, KbPrintChoices *choices, gboolean has_formats);

void kb_print_panel_show_paper(KbPrintPanel *self, const char *description);

/* Takes any number that is still being typed. */
void kb_print_panel_commit(KbPrintPanel *self);
