/* A story in progress. docs/quest.md has the rules in words. */
#pragma once

#include "builtin-sprites.h"
#include "core/model/game.h"
#include "story.h"

#define QUEST_TICKS_PER_SECOND 20
#define QUEST_SOUNDS 8

typedef enum {
    QUEST_EVENT_WON = 1 << 0,
    QUEST_EVENT_SOUND = 1 << 1, /* the first of those that an action can play */
    QUEST_EVENT_GIVEN = QUEST_EVENT_SOUND << QUEST_SOUNDS,
    QUEST_EVENT_TAKEN = QUEST_EVENT_GIVEN << 1,
    QUEST_EVENT_SAID = QUEST_EVENT_GIVEN << 2,
} QuestEvent;

/* The actions that one step has set off, and how far they have got. */
typedef struct {
    QuestTouch triggers; /* none when nothing is going on */
    guint room, next;
    QuestBits facts; /* as they stood at that step */
} QuestScript;

typedef struct {
    const QuestStory *story;
    guint tick;
    Outcome outcome;

    guint room;
    Point feet;
    QuestFacing facing;
    guint strides; /* since the player last stood still */

    QuestBits facts;
    QuestBits shown, hidden; /* the props that an action has changed */

    QuestScript script;
    gboolean has_just_entered; /* and the room's own actions are still to come */
    const char *words;         /* what is being said, until the button is pressed */
} QuestState;

void quest_start(QuestState *state, const QuestStory *story, guint room);
Events quest_step(QuestState *state, Input input);

/* Whether actions are under way, so that the player can't walk. */
gboolean quest_is_busy(const QuestState *state);

gboolean quest_shows_prop(const QuestState *state, const QuestRule *prop);

/* The first exit on that side of the current room that is open now, or NULL. */
const QuestRule *quest_find_exit(const QuestState *state, Point side);

static inline const QuestRoom *quest_room(const QuestState *state)
{
    return &state->story->rooms[state->room];
}

extern const GameRules quest_rules;
