/* The paper and the printer, which are remembered from one run to the next. */
#pragma once

#include <gtk/gtk.h>

#include "draw/map/map.h"

GtkPageSetup *kb_page_setup_load(void);
void kb_page_setup_save(GtkPageSetup *setup);
GtkPrintSettings *kb_print_settings_load(void);
void kb_print_settings_save(GtkPrintSettings *settings);

Paper kb_page_setup_paper(GtkPageSetup *setup);

/* Turns the page, if need be, to lie as this paper does. Returns whether it did. */
gboolean kb_page_setup_turn_like(GtkPageSetup *setup, Paper paper);

/* Such as “A4, landscape”. */
char *kb_page_setup_describe(GtkPageSetup *setup);

/* The desktop's dialog, which saves its answer. It is not shown yet. */
GtkWindow *kb_page_setup_dialog_new(GtkWindow *parent);
