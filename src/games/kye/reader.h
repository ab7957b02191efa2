/* Reads .kye files. docs/formats.md lists what is repaired and what is refused. */
#pragma once

#include "core/model/game.h"

guint kye_recognise(const Text *text);
gboolean kye_read(LevelSet *set, Problems *problems);
