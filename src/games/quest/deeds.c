#include "deeds.h"

#include <glib/gi18n.h>

#include "script.h"

static void add_items(const QuestState *state, int base, QuestOptions *options)
{
    for (int i = 0; i < (int)state->story->facts.spellings->len; i++) {
        if (quest_bits_has(&state->facts, i) && quest_bits_has(&state->story->items, i))
            options->ids[options->count++] = base + i;
    }
}

void quest_list_verbs(const QuestState *state, QuestOptions *verbs)
{
    for (verbs->count = 0; verbs->count < QUEST_VERB_USE; verbs->count++)
        verbs->ids[verbs->count] = verbs->count;
    add_items(state, QUEST_VERB_USE, verbs);
}

static int distance_to(const QuestState *state, const QuestRule *prop)
{
    return quest_distance(quest_pose(state, prop).feet, state->feet) +
           (quest_prop_is_standing_place(prop->prop) ? G_MAXINT / 4 : 0);
}

const QuestRule *quest_find_target(const QuestState *state, int target)
{
    const QuestRoom *room = quest_room(state);
    const QuestRule *nearest = NULL;

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (target != QUEST_TARGET_ROOM && rule->object == target &&
            quest_shows_prop(state, rule) &&
            (!nearest || distance_to(state, rule) < distance_to(state, nearest)))
            nearest = rule;
    }
    return nearest;
}

static gboolean has_actions(const QuestState *state, int trigger, int subject, int tool)
{
    QuestState trial = *state;

    return quest_trigger_actions(&trial, QUEST_TOUCH(trigger), subject, tool);
}

gboolean quest_is_touchable(const QuestState *state, int target)
{
    return target != QUEST_TARGET_ROOM &&
           has_actions(state, QUEST_ON_TOUCHING, target, QUEST_NOTHING);
}

static gboolean is_at_hand(const QuestState *state, int target)
{
    return quest_is_touchable(state, target) && quest_is_in_reach(state, target, state->feet);
}

static int compare_ranks(gconstpointer a, gconstpointer b, gpointer ranks)
{
    return ((const int *)ranks)[*(const int *)a] - ((const int *)ranks)[*(const int *)b];
}

void quest_list_targets(const QuestState *state, QuestOptions *targets)
{
    int ranks[QUEST_MOST_NAMES];

    targets->count = 0;
    for (int name = 0; name < (int)state->story->props.spellings->len; name++) {
        const QuestRule *prop = quest_bits_has(&quest_room(state)->things, name)
                                    ? quest_find_target(state, name)
                                    : NULL;

        if (prop) {
            ranks[name] = distance_to(state, prop) + (is_at_hand(state, name) ? 0 : G_MAXINT / 2);
            targets->ids[targets->count++] = name;
        }
    }
    g_qsort_with_data(targets->ids, targets->count, sizeof(int), compare_ranks, ranks); /* stable */
    targets->ids[targets->count++] = QUEST_TARGET_ROOM;
    add_items(state, QUEST_TARGET_ITEM, targets);
}

int quest_option_index(const QuestOptions *options, int id)
{
    int index = options->count - 1;

    while (index >= 0 && options->ids[index] != id)
        index--;
    return index;
}

void quest_begin_choice(QuestState *state)
{
    QuestOptions targets;

    quest_list_targets(state, &targets);
    state->is_choosing = TRUE;
    state->choice.target = targets.ids[0];
    state->choice.verb = QUEST_VERB_TOUCH;
}

static int neighbour(const QuestOptions *options, int id, int way)
{
    return options->ids[(quest_option_index(options, id) + way + options->count) % options->count];
}

void quest_change_choice(QuestState *state, Point direction)
{
    QuestOptions options;

    if (direction.x && !direction.y) {
        quest_list_verbs(state, &options);
        state->choice.verb = neighbour(&options, state->choice.verb, direction.x);
    } else if (direction.y && !direction.x) {
        quest_list_targets(state, &options);
        state->choice.target = neighbour(&options, state->choice.target, direction.y);
    }
}

static Events say_stock(QuestState *state, const char *words)
{
    state->script.triggers = 0;
    state->words = words;
    state->are_words_stock = TRUE;
    return QUEST_EVENT_SAID;
}

/* One of the texts of an item, or else the stock one. */
static Events say_for_item(QuestState *state, int item, int field, const char *stock)
{
    const QuestRule *rule = quest_find_appearance(state->story, QUEST_ITEM, item, &state->facts);
    Events events = say_stock(state, stock);

    if (rule && *rule->property->values[field]) {
        state->words = rule->property->values[field];
        state->are_words_stock = FALSE;
    }
    return events;
}

static Events look(QuestState *state, int target)
{
    const char *stock = N_("There is nothing special to see.");
    QuestTouch looking = QUEST_TOUCH(QUEST_ON_LOOKING);

    if (target >= QUEST_TARGET_ITEM)
        return say_for_item(state, target - QUEST_TARGET_ITEM, QUEST_ITEM_DESCRIPTION, stock);
    if (quest_trigger_actions(state, looking, target, QUEST_NOTHING) ||
        quest_trigger_actions(state, looking, QUEST_NOTHING, QUEST_NOTHING))
        return 0;
    return say_stock(state, stock);
}

static Events refuse_unless_in_reach(QuestState *state, int target)
{
    return quest_is_in_reach(state, target, state->feet)
               ? 0
               : say_stock(state, N_("That is out of reach from here."));
}

static Events use(QuestState *state, int item, int target)
{
    QuestTouch using = QUEST_TOUCH(QUEST_ON_USING);

    if (target != QUEST_TARGET_ROOM && quest_trigger_actions(state, using, target, item))
        return refuse_unless_in_reach(state, target);
    if ((target != QUEST_TARGET_ROOM &&
         quest_trigger_actions(state, using, target, QUEST_NOTHING)) ||
        quest_trigger_actions(state, using, QUEST_NOTHING, item) ||
        quest_trigger_actions(state, using, QUEST_NOTHING, QUEST_NOTHING))
        return 0;
    return say_for_item(state, item, QUEST_ITEM_REFUSAL, N_("That doesn't seem to help."));
}

static void turn_to(QuestState *state, const QuestRule *prop)
{
    QuestPose pose = quest_pose(state, prop);
    Point way = {pose.feet.x - state->feet.x, pose.feet.y - state->feet.y};

    state->heeded = quest_bitmap_body(pose.bitmap, pose.feet);
    if (ABS(way.x) > ABS(way.y))
        state->facing = way.x < 0 ? QUEST_FACING_LEFT : QUEST_FACING_RIGHT;
    else
        state->facing = way.y < 0 ? QUEST_FACING_UP : QUEST_FACING_DOWN;
}

Events quest_do(QuestState *state, Deed deed)
{
    const QuestRule *prop = quest_find_target(state, deed.target);

    state->is_choosing = FALSE;
    state->heeded = (Area){0};
    if (deed.verb == QUEST_VERB_WALK)
        return 0;
    if (prop)
        turn_to(state, prop);
    if (deed.verb >= QUEST_VERB_USE)
        return use(state, deed.verb - QUEST_VERB_USE, deed.target);
    if (deed.verb == QUEST_VERB_LOOK || !quest_is_touchable(state, deed.target))
        return look(state, deed.target);
    quest_trigger_actions(state, QUEST_TOUCH(QUEST_ON_TOUCHING), deed.target, QUEST_NOTHING);
    return refuse_unless_in_reach(state, deed.target);
}
