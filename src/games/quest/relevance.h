/*
 * What bears on where the player can go, and on whether the story can end. The search leaves out
 * the rest, so a flag that merely varies what is said does not double its work.
 */
#pragma once

#include "state.h"

typedef struct {
    QuestBits facts, props;
    GPtrArray *deeds; /* for each room, a GArray of each Deed that might matter there */
} QuestRelevance;

/* Clear it afterwards. */
QuestRelevance quest_relevance_find(const QuestStory *story);
void quest_relevance_clear(QuestRelevance *relevance);
