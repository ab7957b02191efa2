/* Props that come with their actions, and are put down with one click. */
#pragma once

#include "core/model/game-editing.h"

typedef enum {
    QUEST_READY_KEY,
    QUEST_READY_LOCKED_DOOR,
    QUEST_READY_DOORWAY,
    QUEST_READY_CHEST,
    QUEST_READY_TREASURE,
    QUEST_READY_SIGN,
    QUEST_READY_FARMER,
    QUEST_READY_WIZARD,
    QUEST_READY_CAT,
    QUEST_READY_TREE,
} QuestReadyMade;

const char *quest_ready_made_picture(QuestReadyMade which);

/* Puts down the one that the item's sprite shows. A drag that begins on a prop moves that instead.
 */
void quest_put_ready_made(Level *room, const Drag *drag);
