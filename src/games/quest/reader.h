/* Reading .quest files. docs/quest.md describes them. */
#pragma once

#include "room.h"

#define QUEST_FORMAT_NAME "kyebox-quest"
#define QUEST_FORMAT_VERSION 2 /* the newest */
#define QUEST_PICTURE_MARK '|'

extern const char *const quest_plane_names[QUEST_PLANES];

/* The lines of one part of a room; all zeros if the room has no such part. */
typedef struct {
    guint lead; /* the first of any comments and blank lines before it */
    guint start, end;
} QuestSpan;

typedef struct {
    QuestSpan fields[FIELD_COUNT];
    QuestSpan planes[QUEST_PLANES];
    GArray *properties; /* of QuestSpan, one for each of the room's */
} QuestLayout;

guint quest_recognise(const Text *text);
gboolean quest_read(LevelSet *set, Problems *problems);

/* What the heading on that line gives. */
guint quest_read_version(Text *text, guint index);

/* A room as it was first read, and where its parts are. Free the layout's array. */
Level *quest_read_again(Origin origin, QuestLayout *layout);
