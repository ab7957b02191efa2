/*
 * A field that takes up a piece as its name is typed; Up and Down go through the others that match.
 * It emits "found" after each search, and "done" when the keyboard should go back to the board.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_FIND_FIELD kb_find_field_get_type()
G_DECLARE_FINAL_TYPE(KbFindField, kb_find_field, KB, FIND_FIELD, GtkEntry)

KbFindField *kb_find_field_new(const Game *game);

/* Of Item. NULL while the field is empty. */
GPtrArray *kb_find_field_get_matches(KbFindField *self);
