/* The style sheet that sets menus, titles and buttons in our own typeface. */
#pragma once

#include <glib.h>

/* Once GTK has started, and before any text is laid out. */
void kb_type_style_start(void);

void kb_type_style_set_active(gboolean is_active);
