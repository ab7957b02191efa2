/* Writes .kye files, changing no line that does not have to change. */
#pragma once

#include "core/model/game.h"

void kye_write(const LevelSet *set, GString *out);
void kye_write_level(const Level *level, GString *out);
