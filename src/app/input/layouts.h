/*
 * Shortcuts are Latin letters and digits, which some keyboard layouts do not have, or have only
 * with Shift. There a key counts as the one in its place on an American keyboard.
 */
#pragma once

#include <gtk/gtk.h>

/* From now on, in every window. */
void kb_follow_key_places(void);

/* The key that a shortcut would name. */
guint kb_shortcut_keyval(guint keyval, guint keycode);

/* Does what the widget itself would do on that key. Returns whether that is anything. */
gboolean kb_run_shortcut(GtkWidget *widget, guint keyval, GdkModifierType held);
