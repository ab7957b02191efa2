/* The toolbox's items that do more than paint. Each is given the pixels that were dragged over. */
#pragma once

#include "core/model/game-editing.h"

/* Gives each patch of colour that the drag crossed the row on which the drag ended. */
void quest_give_depth(Level *room, const Drag *drag);

/* Makes a prop of the box, which has a size and no pixels. */
void quest_mark_scenery(Level *room, const Drag *drag);

/* Cuts whatever stands clear of the box's sides out of the picture, and makes a prop of it. If
 * nothing does, it marks the box as scenery. */
void quest_lift_prop(Level *room, const Drag *drag);

void quest_move_prop(Level *room, const Drag *drag);
void quest_move_start(Level *room, const Drag *drag);
void quest_do_nothing(Level *room, const Drag *drag);

/* The hero as play would show it there, and what each point of its feet is on. */
void quest_show_stand_in(const Level *room, Point feet, Scene *scene);
