/* What the player can choose to do, to what, and what comes of it. */
#pragma once

#include "state.h"

typedef enum {
    QUEST_VERB_WALK,
    QUEST_VERB_TOUCH,
    QUEST_VERB_LOOK,
    QUEST_VERB_USE, /* plus the item's number */
} QuestVerb;

/* A target is the number of a prop's name, or one of these. */
enum {
    QUEST_TARGET_ROOM = QUEST_NOTHING,
    QUEST_TARGET_ITEM = QUEST_MOST_NAMES,    /* plus the item's number */
    QUEST_TARGET_WAY = 2 * QUEST_MOST_NAMES, /* of a click's walk; plus the room that it leads to */
};

/* In the order in which the directions go through them. */
typedef struct {
    int ids[2 * QUEST_MOST_NAMES + 1];
    int count;
} QuestOptions;

void quest_list_verbs(const QuestState *state, QuestOptions *verbs);

/* The props that are seen and have actions, the handiest first; the room; and the items. */
void quest_list_targets(const QuestState *state, QuestOptions *targets);

/* -1 if it is not among them. */
int quest_option_index(const QuestOptions *options, int id);

/* The nearest prop of that name that is seen, or NULL; a standing place only if it is alone. */
const QuestRule *quest_find_target(const QuestState *state, int target);

/* Whether touching it would do anything other than looking at it does. */
gboolean quest_is_touchable(const QuestState *state, int target);

void quest_begin_choice(QuestState *state);

/* Left and right change the verb, and up and down the target. */
void quest_change_choice(QuestState *state, Point direction);

/* Sets off its actions, or else has something said. */
Events quest_do(QuestState *state, Deed deed);
