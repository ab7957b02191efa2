/* A quest with an editor at work on it. */
#pragma once

#include "core/edit/editor.h"
#include "games/quest/room.h"

typedef struct {
    Document *document;
    Editor *editor;
} Desk;

/* The sketch is as for quest_text, or NULL for a new story. */
Desk open_desk(const char *sketch);
void close_desk(Desk *desk);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, close_desk)

const Item *desk_item(Desk desk, const char *name);
void desk_drag(Desk desk, Press press, Point from, Point to);

/* How many pixels of the room in hand have this value. */
int desk_count(Desk desk, QuestPlane plane, int value);
