/* Small quests for the tests. */
#pragma once

#include "games/quest/state.h"
#include "support.h"

#define QUEST_2 "kyebox-quest 2\n"

/*
 * A whole file, from one that leaves out the planes, and the first line unless it is QUEST_2. Each
 * room is green, open and without depth, but for lines such as "@collision # 10,0 12,49", which
 * fill a box of a plane.
 */
char *quest_text(const char *sketch);

LevelSet *quest_set(const char *sketch);

/* From the first room. The moves may have runs, such as "6*20". */
Play *quest_play(const char *sketch, const char *moves);
void quest_play_on(Play *play, const char *moves);

const QuestState *quest_state(const Play *play);

/* As a click would. The verb is "touch", "look" or an item; the target is "" for the room. */
void quest_play_deed(Play *play, const char *verb, const char *target);
void quest_play_reply(Play *play, int index);
