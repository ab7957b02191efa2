#include "rules.h"

#include "deeds.h"
#include "pathfinding.h"
#include "script.h"

/* So that a player who hurries through a speech does not choose something by accident. */
#define BUTTON_REST 8

static gboolean try_exit(QuestState *state, Point side)
{
    const QuestRule *exit = quest_find_exit(state, side);
    Point feet = state->feet;

    if (!exit || !quest_exit_arrival(state->story, exit, &feet))
        return FALSE;
    quest_put_hero(state, exit->object, feet);
    if (state->has_just_entered)
        quest_trigger_entry(state);
    return TRUE;
}

static gboolean try_step(QuestState *state, Point direction)
{
    const Level *room = quest_room(state)->level;
    Point from = state->feet;
    Point to = {from.x + direction.x, from.y + direction.y};

    if (!area_contains(QUEST_ROOM_AREA, to))
        return try_exit(state, direction);
    if (!quest_room_has_footing(room, to) || quest_find_blocker(state, to))
        return FALSE;
    state->feet = to;
    state->heeded = (Area){0};
    quest_trigger_actions(state, quest_room_touch(room, to) & ~quest_room_touch(room, from),
                          QUEST_NOTHING, QUEST_NOTHING);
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
    quest_put_hero(state, room, story->rooms[room].rules[0].place);
    quest_trigger_entry(state);
    quest_run_script(state);
}

/* Walking into a prop touches it, but leaning on it does not do so again. */
static Events bump(QuestState *state, Point direction)
{
    Point ahead = {state->feet.x + direction.x, state->feet.y + direction.y};
    const QuestRule *prop = state->strides ? quest_find_blocker(state, ahead) : NULL;

    if (!prop || !quest_is_touchable(state, prop->object))
        return 0;
    return quest_do(state, (Deed){QUEST_VERB_TOUCH, prop->object});
}

static Events step_freely(QuestState *state, Input input)
{
    gboolean has_walked = walk(state, input_direction(input));
    Events events = has_walked ? 0 : bump(state, input_direction(input));

    state->strides = has_walked ? state->strides + 1 : 0;
    if (input == INPUT_BUTTON && state->button_rest)
        state->button_rest = BUTTON_REST;
    else if (input == INPUT_BUTTON && state->story->version > 1)
        quest_begin_choice(state);
    else if (has_walked)
        state->button_rest = 0;
    return events;
}

static void step_question(QuestState *state, Input input, Point pressed)
{
    int count = quest_count_replies(state->question);

    state->reply = (state->reply + (pressed.y ? pressed.y : pressed.x) + count) % count;
    if (input == INPUT_BUTTON && !state->button_rest) {
        quest_give_reply(state, state->reply);
        state->button_rest = BUTTON_REST;
    }
}

/* The button reads on, or skips the rest of a journey. */
static void step_script(QuestState *state, Input input)
{
    if (state->journey.ticks_left) {
        state->journey.ticks++;
        state->journey.ticks_left--;
    }
    if (input == INPUT_BUTTON) {
        state->words = NULL;
        state->journey.ticks_left = 0;
        state->button_rest = BUTTON_REST;
    }
}

Events quest_step(QuestState *state, Input input)
{
    if (state->outcome != OUTCOME_PLAYING)
        return 0;

    Point pressed = input == state->held ? (Point){0} : input_direction(input);
    Events events = 0;

    state->tick++;
    state->held = input == INPUT_BUTTON ? state->held : input;
    state->button_rest -= state->button_rest > 0;
    if (quest_is_busy(state))
        state->strides = 0;
    if (state->is_choosing && input == INPUT_BUTTON)
        events = quest_do(state, state->choice);
    else if (state->is_choosing)
        quest_change_choice(state, pressed);
    else if (state->is_asking)
        step_question(state, input, pressed);
    else if (quest_is_busy(state))
        step_script(state, input);
    else
        events = step_freely(state, input);

    /* Props stand still from the tick that begins a choice to the one that makes it. */
    state->clock += !state->is_choosing;
    return events | quest_run_script(state);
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

static gboolean is_mid_move(const State *state)
{
    return ((const QuestState *)state)->journey.ticks_left > 0;
}

static Input walk_to(const State *state, Point target)
{
    return quest_walk((const QuestState *)state, target);
}

const GameRules quest_rules = {
    .version = 1, /* what version 2 of the file adds changes nothing for a story without it */
    .state_size = sizeof(QuestState),
    .start = start,
    .step = step,
    .outcome = outcome,
    .player_square = player_square,
    .is_mid_move = is_mid_move,
    .walk = walk_to,
};
