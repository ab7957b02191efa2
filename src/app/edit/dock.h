/*
 * Where a window's toolbox is: in this box at the board's side, or torn off into the palette. The
 * box is visible only while it holds the toolbox.
 *
 * It emits "activity-changed" when the palette gains or loses the keyboard on its behalf.
 */
#pragma once

#include "toolbox.h"

#define KB_TYPE_DOCK kb_dock_get_type()
G_DECLARE_FINAL_TYPE(KbDock, kb_dock, KB, DOCK, GtkBox)

/* The keyboard is returned to `home`. It takes `palette_keys`, to hear the palette's keys. */
KbDock *kb_dock_new(GtkWidget *home, GtkEventController *palette_keys);

/* NULL shows none. Do that before the window is destroyed, since the palette may hold it. */
void kb_dock_set_toolbox(KbDock *self, KbToolbox *toolbox);

gboolean kb_dock_palette_is_active(KbDock *self);

gboolean kb_dock_has_keyboard(KbDock *self);
void kb_dock_take_keyboard(KbDock *self);
void kb_dock_return_keyboard(KbDock *self);
