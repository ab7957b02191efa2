/* A room cut into zones, within each of which the player can walk anywhere and set nothing off. */
#pragma once

#include "story.h"

/* A step that leaves a zone, for another or by an exit. */
typedef struct {
    Point from;
    Input input;
} QuestCrossing;

typedef struct {
    gint16 zone_at[QUEST_PIXELS]; /* QUEST_NOTHING where the player can't stand */
    GPtrArray *crossings;         /* for each zone, an array with one for each result there is */
} QuestZones;

/* One for each room. */
QuestZones *quest_zones_new(const QuestStory *story);
void quest_zones_free(QuestZones *zones, const QuestStory *story);
