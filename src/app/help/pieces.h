/* The parts of a help page that come from the game itself. */
#pragma once

#include <gtk/gtk.h>

#include "core/help/help-text.h"

/* The picture of the first piece that a topic is about, or NULL if it is about none. */
GtkWidget *kb_piece_icon_new(const HelpTopic *topic, int size);

/* Each form of a kind, with its picture, name and character. */
GtkWidget *kb_piece_forms_new(const Game *game, const ItemKind *kind);

/* Each of the game's kinds, with a link to its topic. */
GtkWidget *kb_piece_index_new(const Help *help, const Game *game);

GtkWidget *kb_demonstration_new(const Game *game, const ItemKind *kind);

/* A mechanism's name, what it does, and its demonstration. */
GtkWidget *kb_recipe_new(const Game *game, const Mechanism *mechanism);
