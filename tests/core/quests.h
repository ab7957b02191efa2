/* Small quests for the tests. */
#pragma once

#include "support.h"

/*
 * A whole file, from one that leaves out the first line and the planes. Each room is green, open
 * and without depth, but for lines such as "@collision # 10,0 12,49", which fill a box of a plane.
 */
char *quest_text(const char *sketch);

LevelSet *quest_set(const char *sketch);

/* From the first room. The moves may have runs, such as "6*20". */
Play *quest_play(const char *sketch, const char *moves);
void quest_play_on(Play *play, const char *moves);
