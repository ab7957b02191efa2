/* The hints of the level in hand and of the others that have been reached. It spoils no more. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_HINTS kb_hints_get_type()
G_DECLARE_FINAL_TYPE(KbHints, kb_hints, KB, HINTS, GtkBox)

/* From now on it follows the session's level. */
void kb_hints_bind(KbHints *self, KbSession *session);
