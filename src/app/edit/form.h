/* A property as a form to fill in. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

/* For a property of this level, which is a copy of one in the set. It changes as the user types. */
GtkWidget *kb_form_new(Property *property, const Level *level, const LevelSet *set);

/* Gives the keyboard to the first blank that takes words, or else to the first of all. */
void kb_form_focus(GtkWidget *form, const Property *property);
