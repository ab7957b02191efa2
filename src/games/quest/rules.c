#include "rules.h"

#include "pathfinding.h"

gboolean quest_is_busy(const QuestState *state)
{
    return state->words || state->script.triggers;
}

gboolean quest_shows_prop(const QuestState *state, const QuestRule *prop)
{
    gboolean is_shown = quest_prop_starts_shown(prop->property)
                            ? !quest_bits_has(&state->hidden, prop->object)
                            : quest_bits_has(&state->shown, prop->object);

    return is_shown && quest_rule_holds(prop, &state->facts);
}

const QuestRule *quest_find_exit(const QuestState *state, Point side)
{
    const QuestRoom *room = quest_room(state);

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (rule->kind == QUEST_EXIT && point_equal(rule->place, side) &&
            quest_rule_holds(rule, &state->facts))
            return rule;
    }
    return NULL;
}

/* Brings the script to its next action. NULL if it has no more. */
static const QuestRule *find_next_action(QuestState *state)
{
    QuestScript *script = &state->script;
    const QuestRoom *room = &state->story->rooms[script->room];

    for (; script->triggers && script->next < room->rule_count; script->next++) {
        const QuestRule *rule = &room->rules[script->next];

        if (quest_is_action(rule->kind) && script->triggers & QUEST_TOUCH(rule->trigger) &&
            quest_rule_holds(rule, &script->facts))
            return rule;
    }
    script->triggers = 0;
    return NULL;
}

static void trigger_actions(QuestState *state, QuestTouch triggers)
{
    state->script = (QuestScript){triggers, state->room, 0, state->facts};
    find_next_action(state);
}

static void trigger_entry_actions(QuestState *state)
{
    state->has_just_entered = FALSE;
    trigger_actions(state, QUEST_TOUCH(QUEST_ON_ENTERING));
}

static void put_hero(QuestState *state, guint room, Point feet)
{
    state->has_just_entered |= room != state->room;
    state->room = room;
    state->feet = feet;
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

static Events act(QuestState *state, const QuestRule *action)
{
    switch (action->kind) {
    case QUEST_SAY:
        state->words = action->property->values[QUEST_ACTION_OBJECT];
        return QUEST_EVENT_SAID;
    case QUEST_GO:
        if (action->object != QUEST_NOTHING)
            put_hero(state, action->object, action->place);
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
        quest_bits_put(&state->shown, action->object, action->kind == QUEST_SHOW);
        quest_bits_put(&state->hidden, action->object, action->kind == QUEST_HIDE);
        return 0;
    case QUEST_PLAY:
        return (Events)QUEST_EVENT_SOUND << action->object;
    default:
        state->outcome = OUTCOME_WON;
        return QUEST_EVENT_WON;
    }
}

/* A room that this leads to has its turn on the next tick, so that a ring of rooms which send the
 * player on to each other can't hang the game. */
static Events run_script(QuestState *state)
{
    Events events = 0;

    while (!state->words && state->outcome == OUTCOME_PLAYING) {
        const QuestRule *action = find_next_action(state);

        if (!action) {
            if (state->has_just_entered)
                trigger_entry_actions(state);
            break;
        }
        state->script.next++;
        events |= act(state, action);
    }
    return events;
}

static gboolean try_exit(QuestState *state, Point side)
{
    const QuestRule *exit = quest_find_exit(state, side);
    Point feet = state->feet;

    if (!exit || !quest_exit_arrival(state->story, exit, &feet))
        return FALSE;
    put_hero(state, exit->object, feet);
    if (state->has_just_entered)
        trigger_entry_actions(state);
    return TRUE;
}

static gboolean try_step(QuestState *state, Point direction)
{
    const Level *room = quest_room(state)->level;
    Point from = state->feet;
    Point to = {from.x + direction.x, from.y + direction.y};

    if (!area_contains(QUEST_ROOM_AREA, to))
        return try_exit(state, direction);
    if (!quest_room_has_footing(room, to))
        return FALSE;
    state->feet = to;
    trigger_actions(state, quest_room_touch(room, to) & ~quest_room_touch(room, from));
    return TRUE;
}

/* A slanting step that is stopped slides along whatever stopped it. */
static gboolean walk(QuestState *state, Point direction)
{
    if (direction.x)
        state->facing = direction.x < 0 ? QUEST_FACING_LEFT : QUEST_FACING_RIGHT;
    else if (direction.y)
        state->facing = direction.y < 0 ? QUEST_FACING_UP : QUEST_FACING_DOWN;
    return (direction.x && direction.y && try_step(state, direction)) ||
           (direction.x && try_step(state, (Point){direction.x, 0})) ||
           (direction.y && try_step(state, (Point){0, direction.y}));
}

void quest_start(QuestState *state, const QuestStory *story, guint room)
{
    *state = (QuestState){.story = story, .room = room};
    put_hero(state, room, story->rooms[room].rules[0].place);
    trigger_entry_actions(state);
    run_script(state);
}

Events quest_step(QuestState *state, Input input)
{
    if (state->outcome != OUTCOME_PLAYING)
        return 0;

    gboolean has_walked = !quest_is_busy(state) && walk(state, input_direction(input));

    state->tick++;
    state->strides = has_walked ? state->strides + 1 : 0;
    if (input == INPUT_BUTTON)
        state->words = NULL;
    return run_script(state);
}

static void start(State *state, const Setup *setup)
{
    quest_start((QuestState *)state, quest_story_of(setup->set), setup->level);
}

static Events step(State *state, Input input)
{
    return quest_step((QuestState *)state, input);
}

static Outcome outcome(const State *state)
{
    return ((const QuestState *)state)->outcome;
}

static Point player_square(const State *state)
{
    return ((const QuestState *)state)->feet;
}

static Input walk_to(const State *state, Point target)
{
    return quest_walk((const QuestState *)state, target);
}

const GameRules quest_rules = {
    .version = 1,
    .state_size = sizeof(QuestState),
    .start = start,
    .step = step,
    .outcome = outcome,
    .player_square = player_square,
    .walk = walk_to,
};
