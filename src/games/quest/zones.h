/*
 * A room cut into zones, within each of which the player can walk anywhere and set nothing off. A
 * prop that might block the way for good covers whole zones.
 */
#pragma once

#include "story.h"

/* A step that leaves a zone, for another or by an exit. */
typedef struct {
    Point from;
    Input input;
} QuestCrossing;

/* Where to stand, and when, to have a prop in reach. */
typedef struct {
    gboolean exists;
    Point feet;
    guint clock;
} QuestStance;

typedef struct {
    gint16 zone_at[QUEST_PIXELS]; /* QUEST_NOTHING where the player can't stand */
    GPtrArray *crossings;         /* for each zone, an array with one for each result there is */
    GHashTable *stances;          /* kept by quest_zones_find_stance */
} QuestZones;

/* One for each room. */
QuestZones *quest_zones_new(const QuestStory *story);

/* Adds how much work it was to `steps`. */
QuestStance quest_zones_find_stance(QuestZones *zones, int zone, const QuestProp *prop,
                                    gboolean is_sent, guint *steps);

void quest_zones_free(QuestZones *zones, const QuestStory *story);
