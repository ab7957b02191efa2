/* Reading one room of a .quest file: its lines, its pictures and its planes. */
#pragma once

#include "cursor.h"
#include "room.h"

#define QUEST_FORMAT_NAME "kyebox-quest"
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

/*
 * A new room, or NULL after an error, such as a line that this version of the file can't have.
 * It leaves the cursor before any comments that follow the room.
 */
Level *quest_read_room(QuestCursor *cursor, guint version, Problems *problems);

/* A room as it was first read, and where its parts are. Free the layout's array. */
Level *quest_read_again(Origin origin, QuestLayout *layout);
