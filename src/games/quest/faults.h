/* What is wrong with a room: in itself, and as part of its story. */
#pragma once

#include "core/model/level-set.h"

void quest_find_faults(const Level *room, Problems *problems);
void quest_find_story_faults(const LevelSet *set, guint index, Problems *problems);
