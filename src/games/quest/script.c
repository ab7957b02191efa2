#include "script.h"

/* Brings the script to its next action. NULL if it has no more. */
static const QuestRule *find_next_action(QuestState *state)
{
    QuestScript *script = &state->script;
    const QuestRoom *room = &state->story->rooms[script->room];

    for (; script->triggers && script->next < room->rule_count; script->next++) {
        const QuestRule *rule = &room->rules[script->next];

        if (quest_is_action(rule->kind) && script->triggers & QUEST_TOUCH(rule->trigger) &&
            rule->subject == script->subject && rule->tool == script->tool &&
            quest_rule_holds(rule, &script->facts))
            return rule;
    }
    script->triggers = 0;
    return NULL;
}

gboolean quest_trigger_actions(QuestState *state, QuestTouch triggers, int subject, int tool)
{
    state->script = (QuestScript){triggers, subject, tool, state->room, 0, state->facts};
    return find_next_action(state) != NULL;
}

void quest_trigger_entry(QuestState *state)
{
    state->has_just_entered = FALSE;
    quest_trigger_actions(state, QUEST_TOUCH(QUEST_ON_ENTERING), QUEST_NOTHING, QUEST_NOTHING);
}

int quest_count_replies(const QuestRule *question)
{
    int count = 0;

    while (count < QUEST_MOST_REPLIES && question->replies[count] != QUEST_NOTHING)
        count++;
    return count;
}

void quest_give_reply(QuestState *state, int index)
{
    int reply = state->question->replies[index];

    state->words = NULL;
    state->question = NULL;
    state->is_asking = FALSE;
    quest_trigger_actions(state, QUEST_TOUCH(QUEST_ON_REPLYING), reply, QUEST_NOTHING);
}

void quest_put_hero(QuestState *state, guint room, Point feet)
{
    state->has_just_entered |= room != state->room;
    state->room = room;
    state->feet = feet;
    state->heeded = (Area){0};
    state->is_aboard = FALSE;
    quest_room_find_footing(quest_room(state)->level, QUEST_ROOM_AREA, &state->feet);
}

static Events change_item(QuestState *state, int item, gboolean is_given)
{
    gboolean was_carried = quest_bits_has(&state->facts, item);

    quest_bits_put(&state->facts, item, is_given);
    if (was_carried == is_given)
        return 0;
    return is_given ? QUEST_EVENT_GIVEN : QUEST_EVENT_TAKEN;
}

/* Only a journey that can be seen is waited for. */
static void send(QuestState *state, int name)
{
    const QuestRoom *room = quest_room(state);

    state->journey = (QuestJourney){name};
    quest_bits_put(&state->props.sent, name, TRUE);
    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (rule->object == name && quest_shows_prop(state, rule) && !rule->prop->goes_round)
            state->journey.ticks_left = MAX(state->journey.ticks_left, rule->prop->journey_ticks);
    }
}

static Events say(QuestState *state, const QuestRule *action)
{
    state->words = action->property->values[QUEST_ACTION_OBJECT];
    state->are_words_stock = FALSE;
    return QUEST_EVENT_SAID;
}

static Events act(QuestState *state, const QuestRule *action)
{
    switch (action->kind) {
    case QUEST_SAY:
        return say(state, action);
    case QUEST_ASK:
        state->question = action;
        return 0;
    case QUEST_GO:
        if (action->object != QUEST_NOTHING)
            quest_put_hero(state, action->object, action->place);
        return 0;
    case QUEST_GIVE:
    case QUEST_TAKE:
        return change_item(state, action->object, action->kind == QUEST_GIVE);
    case QUEST_SET:
    case QUEST_CLEAR:
        quest_bits_put(&state->facts, action->object, action->kind == QUEST_SET);
        return 0;
    case QUEST_SHOW:
    case QUEST_HIDE:
        quest_bits_put(&state->props.shown, action->object, action->kind == QUEST_SHOW);
        quest_bits_put(&state->props.hidden, action->object, action->kind == QUEST_HIDE);
        quest_bits_put(&state->props.sent, action->object, FALSE);
        return 0;
    case QUEST_SEND:
    case QUEST_RIDE:
        state->is_aboard |= action->kind == QUEST_RIDE;
        send(state, action->object);
        return 0;
    case QUEST_PLAY:
        return (Events)QUEST_EVENT_SOUND << action->object;
    default:
        state->outcome = OUTCOME_WON;
        return QUEST_EVENT_WON;
    }
}

/* A question is left behind with its room. One that has no replies is only said. */
static Events finish_script(QuestState *state)
{
    const QuestRule *question = state->has_just_entered ? NULL : state->question;

    state->is_aboard = FALSE;
    state->is_asking = question && quest_count_replies(question) > 0;
    state->question = state->is_asking ? question : NULL;
    state->reply = 0;
    if (state->has_just_entered)
        quest_trigger_entry(state);
    return question ? say(state, question) : 0;
}

/* A room that this leads to has its turn on the next tick, so that a ring of rooms which send the
 * player on to each other can't hang the game. */
Events quest_run_script(QuestState *state)
{
    Events events = 0;

    while (!state->words && !state->journey.ticks_left && state->outcome == OUTCOME_PLAYING) {
        const QuestRule *action = find_next_action(state);

        if (!action)
            return events | finish_script(state);
        state->script.next++;
        events |= act(state, action);
    }
    return events;
}
