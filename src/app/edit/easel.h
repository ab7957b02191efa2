/*
 * A flipbook's frame in big pixels, which the mouse and the keys paint on. It emits "changed" when
 * they have changed the flipbook or the colour, or moved the cursor.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/edit/flipbook.h"

#define KB_TYPE_EASEL kb_easel_get_type()
G_DECLARE_FINAL_TYPE(KbEasel, kb_easel, KB, EASEL, GtkDrawingArea)

/* Takes the flipbook. Whoever else changes that must have the easel redrawn. */
KbEasel *kb_easel_new(const Game *game, Flipbook *book);

Tool kb_easel_get_tool(KbEasel *self);
void kb_easel_set_tool(KbEasel *self, Tool tool);

/* NULL is no colour, which erases. Choosing one puts the picker away. */
const Item *kb_easel_get_colour(KbEasel *self);
void kb_easel_set_colour(KbEasel *self, const Item *colour);

/* FALSE while there is no cursor. */
gboolean kb_easel_get_cursor(KbEasel *self, Point *pixel);
