/* Below the board while editing: the set's levels as thumbnails, and this level's faults. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_STRIP kb_strip_get_type()
G_DECLARE_FINAL_TYPE(KbStrip, kb_strip, KB, STRIP, GtkBox)

/* It starts hidden, and follows the session while that has an editor. */
KbStrip *kb_strip_new(KbSession *session);

void kb_strip_show_faults(KbStrip *self, const Problems *faults);
