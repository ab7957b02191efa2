/* A level in the strip: its picture, its name, and a badge if nobody has won it. */
#pragma once

#include <gtk/gtk.h>

#include "session/level-list.h"
#include "session/records.h"

#define KB_TYPE_STRIP_CELL kb_strip_cell_get_type()
G_DECLARE_FINAL_TYPE(KbStripCell, kb_strip_cell, KB, STRIP_CELL, GtkBox)

/* Dragging one cell on to another activates win.move-level. */
GtkWidget *kb_strip_cell_new(KbRecords *records);

/* It follows the item until it is given another, or NULL. */
void kb_strip_cell_set_item(KbStripCell *self, KbLevelItem *item);
