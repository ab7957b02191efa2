/* Puts a board on the clipboard as a picture, for other programs. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

/* An empty area means the whole scene. `text`, which may be NULL, is offered first. */
void kb_copy_board(GtkWidget *widget, const Game *game, const Scene *scene, Area area,
                   const char *text);
