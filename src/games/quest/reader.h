/* Reading .quest files, also from within a message. docs/quest.md describes them. */
#pragma once

#include "core/model/level-set.h"

#define QUEST_FORMAT_VERSION 2 /* the newest */

guint quest_recognise(const Text *text);
gboolean quest_read(LevelSet *set, Problems *problems);

/* What the heading on that line gives. */
guint quest_read_version(Text *text, guint index);
