/* An exhaustive search of a story's states, by the real rules, for what can't be reached. */
#pragma once

#include "story.h"

typedef struct {
    gboolean is_reached;
    QuestTouch touched;

    QuestBits in_reach; /* the names of the props that the player can get near */

    /* A move here after which a story that could be finished no longer can. */
    gboolean has_trap;
    Point trap;
    const char *trap_choice; /* a reply, prop or item; empty for looking round; NULL for a step */
} QuestVisit;

struct QuestSearch {
    gboolean is_complete; /* if not, there were too many ways, and nothing here is to be trusted */
    guint situations, steps;
    QuestVisit *visits;  /* one for each room */
    GHashTable *endings; /* the rules that have ended it */
};

/* The caller owns it, and it points into the story. Any thread may call; it may take seconds. */
QuestSearch *quest_search(const QuestStory *story);
void quest_search_free(QuestSearch *search);
