/*
 * The levels that a session is editing, as thumbnails to choose, reorder and call up a menu on.
 * It needs the win. actions above it.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_LEVEL_GRID kb_level_grid_get_type()
G_DECLARE_FINAL_TYPE(KbLevelGrid, kb_level_grid, KB, LEVEL_GRID, GtkWidget)

/* It scrolls that way: across as one row of small pictures, or down as rows of larger ones. */
KbLevelGrid *kb_level_grid_new(KbSession *session, GtkOrientation way);
GtkGridView *kb_level_grid_get_view(KbLevelGrid *self);
