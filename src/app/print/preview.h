/*
 * One page of a map, shown as a sheet of paper. It is laid out and painted in the background, and
 * then the preview emits "painted".
 */
#pragma once

#include <gtk/gtk.h>

#include "order.h"

#define KB_TYPE_PREVIEW kb_preview_get_type()
G_DECLARE_FINAL_TYPE(KbPreview, kb_preview, KB, PREVIEW, GtkWidget)

/* Takes a reference to the order. A page past the end means the last. */
void kb_preview_show(KbPreview *self, KbOrder *order, guint page);
void kb_preview_turn_to(KbPreview *self, guint page);

/* Of what was painted last. A picture's paper is its size in pixels. */
guint kb_preview_get_page_count(KbPreview *self);
Paper kb_preview_get_paper(KbPreview *self);
