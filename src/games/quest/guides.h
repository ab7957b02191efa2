/* What the editor shows of props that play does not: their boxes, footprints and paths. */
#pragma once

#include "core/model/level.h"
#include "core/model/scene.h"

/* The box of each prop that has no pixels, and the ground that each blocks. */
void quest_add_guides(const Level *room, Scene *scene);

void quest_mark_property(const Level *room, guint place, Scene *scene);

/* A prop that is not among the room's, so many ticks into its journey, with its path. */
void quest_add_rehearsal(const Level *room, const Property *prop, guint tick, Scene *scene);
