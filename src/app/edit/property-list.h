/*
 * The current level's properties as a list of sentences beside the board, to add to, change and
 * rearrange. Its selection is the editor's chosen property. It shows itself while a game that has
 * such a list is being edited, until it is hidden.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_PROPERTY_LIST kb_property_list_get_type()
G_DECLARE_FINAL_TYPE(KbPropertyList, kb_property_list, KB, PROPERTY_LIST, GtkBox)

/* A double click on the board opens the property that the first click chose. */
KbPropertyList *kb_property_list_new(KbSession *session, GtkWidget *board);

/* Shows it, and moves the keyboard between it and the board. Where a level has just one property,
 * it opens that instead. */
void kb_property_list_present(KbPropertyList *self);

gboolean kb_property_list_has_keyboard(KbPropertyList *self);
void kb_property_list_remove_chosen(KbPropertyList *self);
