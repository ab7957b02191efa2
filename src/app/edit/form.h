/* A detail as a form to fill in. */
#pragma once

#include <gtk/gtk.h>

#include "core/game.h"

/* For a detail of this level of the set. It changes the detail as the user types. */
GtkWidget *kb_form_new(Detail *detail, const LevelSet *set, guint index);
