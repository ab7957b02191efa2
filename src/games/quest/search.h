/* An exhaustive search of a story's states, by the real rules, for what can't be reached. */
#pragma once

#include "story.h"

typedef struct {
    gboolean is_reached;
    QuestTouch touched;

    /* A step here after which a story that could be finished no longer can. */
    gboolean has_trap;
    Point trap;
} QuestVisit;

struct QuestSearch {
    gboolean is_complete; /* if not, there were too many ways, and nothing here is to be trusted */
    guint situations;
    QuestVisit *visits;  /* one for each room */
    GHashTable *endings; /* the rules that have ended it */
};

QuestSearch *quest_search(const QuestStory *story);
void quest_search_free(QuestSearch *search);
