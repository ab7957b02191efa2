/* A story in progress, and what can be seen in it. */
#pragma once

#include "builtin-sprites.h"
#include "core/model/game-verbs.h"
#include "story.h"

#define QUEST_SOUNDS 8

typedef enum {
    QUEST_EVENT_WON = 1 << 0,
    QUEST_EVENT_SOUND = 1 << 1, /* the first of those that an action can play */
    QUEST_EVENT_GIVEN = QUEST_EVENT_SOUND << QUEST_SOUNDS,
    QUEST_EVENT_TAKEN = QUEST_EVENT_GIVEN << 1,
    QUEST_EVENT_SAID = QUEST_EVENT_GIVEN << 2,
} QuestEvent;

/* The actions that one step or choice has set off, and how far they have got. */
typedef struct {
    QuestTouch triggers; /* none when nothing is going on */
    int subject, tool;   /* as in a rule */
    guint room, next;
    QuestBits facts; /* as they stood when it began */
} QuestScript;

/* A prop that has been sent, and that the rest of a script is waiting for. */
typedef struct {
    int name;
    guint ticks, ticks_left;
} QuestJourney;

/* What actions have done to props, by name. */
typedef struct {
    QuestBits shown, hidden, sent;
} QuestPropChanges;

typedef struct {
    const QuestStory *story;
    guint tick;
    guint clock; /* the ticks that props have had; it stops while the player chooses */
    Outcome outcome;

    guint room;
    Point feet;
    QuestFacing facing;
    guint strides;      /* since the player last stood still */
    gboolean is_aboard; /* of a prop, and so not seen */

    QuestBits facts;
    QuestPropChanges props;

    QuestScript script;
    QuestJourney journey;
    gboolean has_just_entered; /* and the room's own actions are still to come */
    const char *words;         /* what is being said, until the button is pressed */
    gboolean are_words_stock;  /* not the story's, and so marked for translation */
    const QuestRule *question; /* it is asked when the script is over */
    gboolean is_asking;
    int reply; /* the index of the one that the button would give */

    gboolean is_choosing;
    Deed choice;
    Area heeded;       /* where the target of the last deed was, until the player moves on */
    Input held;        /* the last direction; only a fresh press changes a choice or a reply */
    guint button_rest; /* the ticks until the button can begin a choice, or give a reply */

    gboolean ignores_traffic; /* for the search: a prop that would move on stops nobody */
} QuestState;

static inline const QuestRoom *quest_room(const QuestState *state)
{
    return &state->story->rooms[state->room];
}

/* Whether actions or a choice are under way, so that the player can't walk. */
gboolean quest_is_busy(const QuestState *state);

/* FALSE for a rule that is no prop. */
gboolean quest_shows_prop(const QuestState *state, const QuestRule *rule);

QuestPose quest_pose(const QuestState *state, const QuestRule *prop);
QuestBitmap quest_hero(const QuestState *state);

/* A prop that stops a step from where the hero is to this point, or NULL. */
const QuestRule *quest_find_blocker(const QuestState *state, Point to);

/* Whether a prop of that name is seen, and near enough to a point to be touched from it. */
gboolean quest_is_in_reach(const QuestState *state, int name, Point feet);

/* The first exit on that side of the current room that is open now, or NULL. */
const QuestRule *quest_find_exit(const QuestState *state, Point side);
