/* One page of a map, shown as a sheet of paper. */
#pragma once

#include <gtk/gtk.h>

#include "draw/map/map.h"

#define KB_TYPE_PREVIEW kb_preview_get_type()
G_DECLARE_FINAL_TYPE(KbPreview, kb_preview, KB, PREVIEW, GtkWidget)

/* The map is borrowed, until the next call. */
void kb_preview_show(KbPreview *self, Map *map, guint page);
