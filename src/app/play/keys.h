/* Which keys do what in play. */
#pragma once

#include <gtk/gtk.h>

#include "core/geometry.h"

/* The input that a key gives, or 0. */
Input kb_key_to_input(guint keyval, guint keycode);
