/* What an input does to a story in progress. docs/quest.md has the rules in words. */
#pragma once

#include "state.h"

#define QUEST_TICKS_PER_SECOND 20

void quest_start(QuestState *state, const QuestStory *story, guint room);
Events quest_step(QuestState *state, Input input);

extern const GameRules quest_rules;
