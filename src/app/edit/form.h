/* A detail as a form to fill in. */
#pragma once

#include <gtk/gtk.h>

#include "core/detail.h"

/* It changes the detail as the user types, so the detail must outlive it. */
GtkWidget *kb_form_new(Detail *detail);
