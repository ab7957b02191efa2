/* The choices that the player has made for the games' options, kept in the settings. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

void kb_options_recall(Setup *setup);
void kb_options_remember(const Setup *setup);

/* A stepper that changes one of the setup's options. The setup must outlive it. */
GtkWidget *kb_option_stepper_new(Setup *setup, int option);
