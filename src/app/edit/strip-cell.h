/* A level in the strip or the overview: its picture, its name, and badges for faults and checks. */
#pragma once

#include <gtk/gtk.h>

#include "session/fault-counts.h"
#include "session/level-list.h"
#include "session/session.h"

#define KB_TYPE_STRIP_CELL kb_strip_cell_get_type()
G_DECLARE_FINAL_TYPE(KbStripCell, kb_strip_cell, KB, STRIP_CELL, GtkBox)

/* Dragging it offers its KbLevelItem. */
GtkWidget *kb_strip_cell_new(KbSession *session, KbFaultCounts *faults, int picture_height);

/* It follows the item until it is given another, or NULL. */
void kb_strip_cell_set_item(KbStripCell *self, KbLevelItem *item);
KbLevelItem *kb_strip_cell_get_item(KbStripCell *self);
