#include "faults.h"

#include <glib/gi18n.h>
#include <string.h>

#include "search.h"

#define LONGEST_SPEECH 400

/* Large enough to be seen. */
static Area around(Point pixel)
{
    return area_intersection((Area){pixel.x - 1, pixel.y - 1, 3, 3}, QUEST_ROOM_AREA);
}

static Area spot_area(const Level *room, int spot)
{
    Point least = {QUEST_WIDTH, QUEST_HEIGHT};
    Point most = {-1, -1};

    for (int i = 0; i < QUEST_PIXELS; i++) {
        Point at = quest_pixel(i);

        if (quest_room_value(room, QUEST_PLANE_COLLISION, i) == spot) {
            least = (Point){MIN(least.x, at.x), MIN(least.y, at.y)};
            most = (Point){MAX(most.x, at.x), MAX(most.y, at.y)};
        }
    }
    return area_between(least, most);
}

static void check_spots(const Level *room, Problems *problems)
{
    QuestTouch painted = quest_room_spots(room);
    QuestTouch used = 0;

    for (guint i = 0; i < room->properties->len; i++) {
        if (quest_is_action(quest_kind(level_property(room, i))))
            used |= QUEST_TOUCH(quest_trigger(level_property(room, i)));
    }
    for (int spot = QUEST_FIRST_SPOT; spot <= QUEST_LAST_SPOT; spot++) {
        if (painted & ~used & QUEST_TOUCH(spot))
            problems_mark(problems, spot_area(room, spot), _("hot-spot %d has no action"), spot);
        if (used & ~painted & QUEST_TOUCH(spot))
            problems_warn(problems, 0, _("hot-spot %d has an action, but is not painted anywhere"),
                          spot);
    }
}

static void check_filled(const Property *property, int field, Problems *problems)
{
    if (property->schema->fields[field].type == PROPERTY_TEXT && !*property->values[field])
        problems_warn(problems, 0, _("“%s” has nothing filled in for “%s”"),
                      _(property->schema->name), _(property->schema->fields[field].label));
}

static void check_action(const Property *action, Problems *problems)
{
    QuestKind kind = quest_kind(action);
    const char *object = action->values[QUEST_ACTION_OBJECT];

    if (kind != QUEST_END)
        check_filled(action, QUEST_ACTION_OBJECT, problems);
    for (int i = 0; kind == QUEST_ASK && i < 2; i++)
        check_filled(action, QUEST_ACTION_REPLIES + i, problems);
    if (quest_trigger(action) == QUEST_ON_TOUCHING)
        check_filled(action, QUEST_ACTION_PROP, problems);
    if (quest_trigger(action) == QUEST_ON_REPLYING)
        check_filled(action, QUEST_ACTION_REPLY, problems);
    if ((kind == QUEST_SAY || kind == QUEST_ASK) && text_is_longer_than(object, LONGEST_SPEECH))
        problems_warn(problems, 0,
                      ngettext("more than %d character may not fit in one box; split them",
                               "more than %d characters may not fit in one box; split them",
                               LONGEST_SPEECH),
                      LONGEST_SPEECH);
    if (quest_changes_fact(quest_kind(action)) && strchr(object, ','))
        problems_warn(problems, 0, _("“%s” has a comma, so no condition can name it"), object);
}

void quest_find_faults(const Level *room, Problems *problems)
{
    if (!quest_room_has_footing(room, quest_room_start(room)))
        problems_mark(problems, around(quest_room_start(room)), _("the start is in a wall"));
    check_spots(room, problems);
    for (guint i = 0; i < room->properties->len; i++) {
        const Property *property = level_property(room, i);
        Point feet = {0};

        if (quest_is_action(quest_kind(property)))
            check_action(property, problems);
        if (quest_kind(property) == QUEST_EXIT &&
            !quest_room_find_footing(room, quest_edge(quest_exit_side(property)), &feet))
            problems_mark(problems, quest_edge(quest_exit_side(property)),
                          _("the exit to “%s” is walled off"), property->values[QUEST_EXIT_ROOM]);
    }
    if (room->properties->len > QUEST_MOST_PROPERTIES + 1)
        problems_warn(problems, 0,
                      _("the room has more exits, props and actions than the limit of %d"),
                      QUEST_MOST_PROPERTIES);
}

/* What the whole story has. */
typedef struct {
    QuestBits made_true, flags, props, sendable;
    gboolean has_ending;
} StorySummary;

static StorySummary summarise(const QuestStory *story)
{
    StorySummary summary = {0};

    for (const QuestRoom *room = story->rooms; room < story->rooms + story->room_count; room++) {
        for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
            if (rule->kind == QUEST_GIVE || rule->kind == QUEST_SET)
                quest_bits_put(&summary.made_true, rule->object, TRUE);
            if (rule->kind == QUEST_SET || rule->kind == QUEST_CLEAR)
                quest_bits_put(&summary.flags, rule->object, TRUE);
            if (rule->kind == QUEST_PROP)
                quest_bits_put(&summary.props, rule->object, TRUE);
            if (rule->prop && rule->prop->journey_ticks && !rule->prop->goes_round)
                quest_bits_put(&summary.sendable, rule->object, TRUE);
            summary.has_ending |= rule->kind == QUEST_END;
        }
    }
    return summary;
}

static gboolean changes(const QuestRule *rule, int fact)
{
    return quest_changes_fact(rule->kind) && rule->object == fact;
}

static void check_fact(const QuestStory *story, const QuestRoom *room, const StorySummary *summary,
                       int fact, Problems *problems)
{
    const char *name = quest_name(&story->facts, fact);
    gboolean is_tested = FALSE;
    gboolean is_changed = FALSE;

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        is_tested |= quest_bits_has(&rule->required, fact) ||
                     quest_bits_has(&rule->forbidden, fact) || rule->tool == fact ||
                     (rule->kind == QUEST_ITEM && rule->object == fact);
        is_changed |= changes(rule, fact);
    }
    if ((is_tested || is_changed) && !quest_bits_has(&summary->made_true, fact))
        problems_warn(problems, 0, _("“%s” is never given as an item, nor set as a flag"), name);
    if (is_changed && quest_bits_has(&summary->flags, fact) && quest_bits_has(&story->items, fact))
        problems_warn(problems, 0, _("“%s” is the name of both an item and a flag"), name);
}

static void check_destination(const QuestStory *story, const QuestRule *rule, Problems *problems)
{
    gboolean is_exit = rule->kind == QUEST_EXIT;
    const char *name = rule->property->values[is_exit ? QUEST_EXIT_ROOM : QUEST_ACTION_OBJECT];
    Area edge = is_exit ? quest_edge(rule->place) : (Area){0};
    Point feet = {0};

    if (rule->object == QUEST_NOTHING)
        problems_mark(problems, edge, _("there is no room “%s” to go to"), name);
    else if (is_exit ? !quest_exit_arrival(story, rule, &feet)
                     : !quest_room_has_footing(story->rooms[rule->object].level, rule->place))
        problems_mark(problems, edge, _("the way to “%s” leads into a wall"), name);
}

static gboolean has_subject(const QuestRoom *room, const QuestRule *action)
{
    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (action->trigger != QUEST_ON_REPLYING && rule->prop && rule->object == action->subject)
            return TRUE;
        for (int i = 0; action->trigger == QUEST_ON_REPLYING && i < QUEST_MOST_REPLIES; i++) {
            if (rule->kind == QUEST_ASK && rule->replies[i] == action->subject)
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_first_with_trigger(const QuestRoom *room, const QuestRule *action)
{
    const QuestRule *rule = room->rules;

    while (rule->trigger != action->trigger || rule->subject != action->subject ||
           rule->tool != action->tool)
        rule++;
    return rule == action;
}

static void check_trigger(const QuestStory *story, const QuestRoom *room, const QuestRule *action,
                          const StorySummary *summary, Problems *problems)
{
    if (!is_first_with_trigger(room, action))
        return;
    if (quest_bits_has(&summary->flags, action->tool) &&
        !quest_bits_has(&story->items, action->tool))
        problems_warn(problems, 0, _("“%s” is a flag, and only an item can be used"),
                      quest_name(&story->facts, action->tool));
    if (action->subject == QUEST_NOTHING || has_subject(room, action))
        return;
    if (action->trigger == QUEST_ON_REPLYING)
        problems_warn(problems, 0, _("no question in this room offers the reply “%s”"),
                      quest_name(&story->replies, action->subject));
    else
        problems_warn(problems, 0,
                      _("there is an action for the prop “%s”, which is not in this room"),
                      quest_name(&story->props, action->subject));
}

static void check_names(const QuestStory *story, const QuestRoom *room, Problems *problems)
{
    StorySummary summary = summarise(story);

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (rule->kind == QUEST_EXIT || rule->kind == QUEST_GO)
            check_destination(story, rule, problems);
        if ((rule->kind == QUEST_SHOW || rule->kind == QUEST_HIDE) &&
            rule->object != QUEST_NOTHING && !quest_bits_has(&summary.props, rule->object))
            problems_warn(problems, 0, _("there is no prop “%s” to show or hide"),
                          quest_name(&story->props, rule->object));
        if ((rule->kind == QUEST_SEND || rule->kind == QUEST_RIDE) &&
            rule->object != QUEST_NOTHING && !quest_bits_has(&summary.sendable, rule->object))
            problems_warn(problems, 0, _("there is no prop “%s” that travels when it is sent"),
                          quest_name(&story->props, rule->object));
        if (rule->trigger > QUEST_LAST_SPOT)
            check_trigger(story, room, rule, &summary, problems);
    }
    for (int fact = 0; fact < (int)story->facts.spellings->len; fact++)
        check_fact(story, room, &summary, fact, problems);
    if (story->overflowing == room->level)
        problems_warn(problems, 0,
                      _("with this room, the flags and items, or the props, have more names than "
                        "the limit of %d"),
                      QUEST_MOST_NAMES);
}

static void check_props_in_reach(const QuestRoom *room, const QuestVisit *visit, Problems *problems)
{
    QuestBits needed = room->touchable;

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (rule->tool != QUEST_NOTHING)
            quest_bits_put(&needed, rule->subject, TRUE);
    }
    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (!rule->prop || !quest_bits_has(&needed, rule->object) ||
            quest_bits_has(&visit->in_reach, rule->object))
            continue;
        problems_mark(
            problems,
            area_intersection(quest_bitmap_area(rule->prop->bitmap, rule->place), QUEST_ROOM_AREA),
            _("the prop “%s” is always out of reach"), rule->property->values[QUEST_PROP_NAME]);
        quest_bits_put(&needed, rule->object, FALSE);
    }
}

static void check_reach(const QuestRoom *room, const QuestVisit *visit, GHashTable *endings,
                        Problems *problems)
{
    QuestTouch untouched = quest_room_spots(room->level) & ~visit->touched;

    if (!visit->is_reached)
        problems_warn(problems, 0, _("this room can't be reached from the first"));
    for (int spot = QUEST_FIRST_SPOT; visit->is_reached && spot <= QUEST_LAST_SPOT; spot++) {
        if (untouched & QUEST_TOUCH(spot))
            problems_mark(problems, spot_area(room->level, spot), _("hot-spot %d can't be reached"),
                          spot);
    }
    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (rule->kind == QUEST_END && !g_hash_table_contains(endings, rule))
            problems_warn(problems, 0, _("an ending in this room can't be reached"));
    }
    if (visit->is_reached)
        check_props_in_reach(room, visit, problems);
    if (visit->has_trap && visit->trap_choice)
        problems_mark(problems, around(visit->trap),
                      _("choosing “%s” can strand the player, with no way to an ending"),
                      *visit->trap_choice ? visit->trap_choice : _("Look round"));
    else if (visit->has_trap)
        problems_mark(problems, around(visit->trap),
                      _("a step from (%d,%d) can strand the player, with no way to an ending"),
                      visit->trap.x, visit->trap.y);
}

static void check_whole(const QuestStory *story, const QuestSearch *search, Problems *problems)
{
    if (!summarise(story).has_ending)
        problems_warn(problems, 0, _("nothing ends the story"));
    else if (!search->is_complete)
        problems_warn(problems, 0,
                      _("there are too many ways to play the story to be sure that all can end"));
    else if (g_hash_table_size(search->endings) == 0)
        problems_warn(problems, 0, _("the story can't be finished"));
}

void quest_find_story_faults(const LevelSet *set, guint index, Problems *problems)
{
    const QuestStory *story = quest_story_of(set);
    const QuestSearch *search = quest_story_search(story);

    check_names(story, &story->rooms[index], problems);
    if (search->is_complete)
        check_reach(&story->rooms[index], &search->visits[index], search->endings, problems);
    if (index == 0)
        check_whole(story, search, problems);
}
