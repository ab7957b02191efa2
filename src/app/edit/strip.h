/* Below the board while editing: the set's levels as thumbnails, and this level's faults. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_STRIP kb_strip_get_type()
G_DECLARE_FINAL_TYPE(KbStrip, kb_strip, KB, STRIP, GtkBox)

/* It asks for changes through win.show-level and win.move-level. */
void kb_strip_show_levels(KbStrip *self, const LevelSet *set, guint current);
void kb_strip_refresh(KbStrip *self);
void kb_strip_show_faults(KbStrip *self, const Problems *faults);
void kb_strip_set_testing(KbStrip *self, gboolean testing);
