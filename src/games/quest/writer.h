/* Writing .quest files, with their comments, and each line that still says the same as it was. */
#pragma once

#include "core/model/level-set.h"

void quest_write(const LevelSet *set, GString *out);

/* As a quest of one room. */
void quest_write_room(const Level *room, GString *out);
