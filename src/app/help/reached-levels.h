/* The level in hand and the others that have been reached, with their hints. It spoils no more.
 * Choosing one activates "hints.show-level" with its index. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_REACHED_LEVELS kb_reached_levels_get_type()
G_DECLARE_FINAL_TYPE(KbReachedLevels, kb_reached_levels, KB, REACHED_LEVELS, GtkBox)

/* From now on it follows the session's level. */
void kb_reached_levels_bind(KbReachedLevels *self, KbSession *session);
