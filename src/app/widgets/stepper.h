/* One of several values, which Left and Right change. It emits "stepped". */
#pragma once

#include <gtk/gtk.h>

#define KB_TYPE_STEPPER kb_stepper_get_type()
G_DECLARE_FINAL_TYPE(KbStepper, kb_stepper, KB, STEPPER, GtkButton)

/* Takes the values. */
GtkWidget *kb_stepper_new(const char *name, GStrv values, guint index);

guint kb_stepper_get_index(KbStepper *self);
