#include "state.h"

#define TICKS_PER_STRIDE 2

gboolean quest_is_busy(const QuestState *state)
{
    return state->words || state->script.triggers || state->is_choosing;
}

gboolean quest_shows_prop(const QuestState *state, const QuestRule *rule)
{
    if (!rule->prop || !quest_rule_holds(rule, &state->facts))
        return FALSE;
    return quest_prop_starts_shown(rule->property)
               ? !quest_bits_has(&state->props.hidden, rule->object)
               : quest_bits_has(&state->props.shown, rule->object);
}

QuestPose quest_pose(const QuestState *state, const QuestRule *prop)
{
    guint travelled = quest_bits_has(&state->props.sent, prop->object) ? G_MAXUINT : 0;

    if (prop->prop->goes_round)
        travelled = state->clock;
    else if (state->journey.ticks_left && state->journey.name == prop->object)
        travelled = state->journey.ticks;
    return quest_prop_pose(prop->prop, travelled, state->clock);
}

/* A side that the maker has not drawn is shown by one that has been. */
static const QuestRule *find_own_hero(const QuestState *state)
{
    const QuestRule *own = quest_find_appearance(
        state->story, QUEST_HERO, MIN(state->facing, QUEST_FACING_RIGHT), &state->facts);

    for (int side = QUEST_FACING_DOWN; !own && side <= QUEST_FACING_RIGHT; side++)
        own = quest_find_appearance(state->story, QUEST_HERO, side, &state->facts);
    return own;
}

QuestBitmap quest_hero(const QuestState *state)
{
    const QuestRule *own = find_own_hero(state);
    guint stride = (state->strides + TICKS_PER_STRIDE - 1) / TICKS_PER_STRIDE;

    if (!own)
        return quest_hero_bitmap(state->facing, (int)(stride % QUEST_WALK_FRAMES));

    QuestBitmap bitmap = quest_bitmap(own->property->values[QUEST_HERO_PICTURE]);

    bitmap.frame = (int)(stride % bitmap.frames);
    bitmap.is_mirrored = state->facing == QUEST_FACING_LEFT;
    return bitmap;
}

/* A hero who finds a prop on top of him can always walk out of it. */
static gboolean steps_into(const QuestState *state, Area area, Point to)
{
    return area_contains(area, to) && !area_contains(area, state->feet);
}

const QuestRule *quest_find_blocker(const QuestState *state, Point to)
{
    const QuestRoom *room = quest_room(state);

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        const QuestProp *prop = rule->prop;

        if (!prop || !prop->blocking || !quest_shows_prop(state, rule))
            continue;
        if (prop->goes_round && steps_into(state, quest_prop_lasting_footprint(prop), to))
            return rule;
        if (!(prop->goes_round && state->ignores_traffic) &&
            steps_into(state, quest_prop_footprint(prop, quest_pose(state, rule).feet), to))
            return rule;
    }
    return NULL;
}

gboolean quest_is_in_reach(const QuestState *state, int name, Point feet)
{
    const QuestRoom *room = quest_room(state);

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (rule->object == name && quest_shows_prop(state, rule) &&
            area_contains(quest_prop_reach(rule->prop, quest_pose(state, rule).feet), feet))
            return TRUE;
    }
    return FALSE;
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
