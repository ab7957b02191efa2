/*
 * A small board on which clicks or the keys choose a property's square, and draw its path if it has
 * one. It changes the property itself, and then emits "picked".
 */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_SQUARE_PICKER kb_square_picker_get_type()
G_DECLARE_FINAL_TYPE(KbSquarePicker, kb_square_picker, KB, SQUARE_PICKER, GtkBox)

/* The level is a copy that is not yet shared. The square may be on another level of the set. */
KbSquarePicker *kb_square_picker_new(const LevelSet *set, Level *level, guint place);

/* For when something else has changed the property. */
void kb_square_picker_update(KbSquarePicker *self);
void kb_square_picker_focus(KbSquarePicker *self);
