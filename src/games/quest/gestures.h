/* The toolbox's items that do more than paint. Each is given the pixels that were dragged over. */
#pragma once

#include "core/model/game.h"

/* Gives each patch of colour that the drag crossed the row on which the drag ended. */
void quest_give_depth(Level *room, const Point *path, guint length);

/* Cuts whatever stands clear of the box's sides out of the picture, and makes a prop of it. */
void quest_lift_prop(Level *room, const Point *path, guint length);

void quest_move_prop(Level *room, const Point *path, guint length);
void quest_move_start(Level *room, const Point *path, guint length);
void quest_do_nothing(Level *room, const Point *path, guint length);

/* The hero as play would show it there, and what each point of its feet is on. */
void quest_show_stand_in(const Level *room, Point feet, Scene *scene);
