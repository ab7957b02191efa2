/* Lets a grid of KbStripCells take a dragged level between two of them, or at either end. */
#pragma once

#include <gtk/gtk.h>

#define KB_TYPE_LEVEL_DROP kb_level_drop_get_type()
G_DECLARE_FINAL_TYPE(KbLevelDrop, kb_level_drop, KB, LEVEL_DROP, GtkWidget)

/* A widget to lay over the grid, which draws the insertion mark. A drop activates win.move-level.
 */
GtkWidget *kb_level_drop_new(GtkGridView *grid);
