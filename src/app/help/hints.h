/* The hints of the level in hand and of the others that have been reached. It spoils no more. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_HINTS kb_hints_get_type()
G_DECLARE_FINAL_TYPE(KbHints, kb_hints, KB, HINTS, GtkBox)

void kb_hints_show(KbHints *self, const LevelSet *set, guint current);
