/* A prop made ready for play: where it is at any moment, and the ground that it takes up. */
#pragma once

#include "bitmap.h"

#define QUEST_MOST_STOPS 32
#define QUEST_FURTHEST_STOP 160

/* In the order of the schema's choices. */
typedef enum {
    QUEST_BLOCKS_NOTHING,
    QUEST_BLOCKS_AT_FOOT,
    QUEST_BLOCKS_WHOLLY,
} QuestBlocking;

typedef struct {
    QuestBitmap bitmap;
    QuestBlocking blocking;
    guint frame_ticks;

    /* Its place, its path, and its place again if it goes round. */
    Point stops[QUEST_MOST_STOPS + 2];
    int stop_count;
    guint step_ticks;
    guint journey_ticks; /* 0 if it has no path */
    gboolean goes_round; /* otherwise it travels only when it is sent */
} QuestProp;

typedef struct {
    QuestBitmap bitmap;
    Point feet;
} QuestPose;

/* Gives how many of QUEST_MOST_STOPS it has filled in, or -1 if the text is no path. */
int quest_parse_path(const char *text, Point *offsets);

/* It points into the property, which must outlive it. */
QuestProp quest_prop_read(const Property *property);

/* After so many ticks of its journey, and of the story's clock. */
QuestPose quest_prop_pose(const QuestProp *prop, guint travelled, guint clock);

/* Where it stops the hero from standing, when its own feet are at the point. It may be empty. */
Area quest_prop_footprint(const QuestProp *prop, Point feet);

/* What its footprint covers at every point of its path. */
Area quest_prop_lasting_footprint(const QuestProp *prop);

/* A size alone of one pixel marks where the hero is to stand, for the others of its name. */
gboolean quest_prop_is_standing_place(const QuestProp *prop);

/* Where the hero must stand to touch it, or to use an item on it. */
Area quest_prop_reach(const QuestProp *prop, Point feet);
