#include "forms.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "belongings.h"
#include "builtin-sprites.h"
#include "names.h"

/* A hot-spot that has no action yet, or else whatever set off the last action. */
static int suggest_trigger(const Level *room)
{
    QuestTouch idle = quest_room_spots(room);
    int last = QUEST_ON_ENTERING;

    for (guint i = 0; i < room->properties->len; i++) {
        if (quest_is_action(quest_kind(level_property(room, i)))) {
            int trigger = quest_trigger(level_property(room, i));

            last = trigger <= QUEST_LAST_SPOT ? trigger : last;
            idle &= ~QUEST_TOUCH(trigger);
        }
    }
    return idle ? g_bit_nth_lsf(idle, -1) : last;
}

/* The first side of him that the story has no picture of, ready to be painted over. */
static void suggest_hero(const LevelSet *set, Property *hero)
{
    guint sides = 0;

    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *room = level_set_get(set, i);

        for (guint j = 0; j < room->properties->len; j++) {
            if (quest_kind(level_property(room, j)) == QUEST_HERO)
                sides |= 1U << quest_choice(level_property(room, j), QUEST_HERO_SIDE);
        }
    }

    QuestFacing side = g_bit_nth_lsf(~sides, -1) % (QUEST_FACING_RIGHT + 1);

    property_set(hero, QUEST_HERO_SIDE,
                 quest_schemas[QUEST_HERO].fields[QUEST_HERO_SIDE].choices[side].id);
    property_set(hero, QUEST_HERO_PICTURE, quest_hero_picture(side));
}

void quest_suggest_property(const LevelSet *set, guint index, Property *property)
{
    const Level *room = level_set_get(set, index);
    const Level *next = level_set_get(set, (index + 1) % level_set_count(set));
    int trigger = suggest_trigger(room);

    for (int i = 0; property->schema->fields[i].label; i++) {
        const PropertyField *field = &property->schema->fields[i];

        if (field->choices)
            property_set(property, i, field->choices[0].id);
        else if (field->type == PROPERTY_LEVEL)
            property_set(property, i, level_name(next));
        else if (field->type == PROPERTY_SQUARE)
            property_set_square(property, i,
                                quest_room_start(quest_kind(property) == QUEST_GO ? next : room));
    }
    if (quest_kind(property) == QUEST_PROP) {
        g_autofree char *name = quest_new_name(set, _("thing"));

        property_set(property, QUEST_PROP_NAME, name);
    }
    if (quest_kind(property) == QUEST_HERO)
        suggest_hero(set, property);
    if (quest_is_action(quest_kind(property)) && trigger != QUEST_ON_ENTERING)
        property_set_number(property, QUEST_ACTION_WHEN, trigger);
}

static gboolean has_action(const Level *room, int trigger, int field, const char *name)
{
    for (guint i = 0; i < room->properties->len; i++) {
        const Property *line = level_property(room, i);

        if (quest_is_action(quest_kind(line)) && quest_trigger(line) == trigger &&
            quest_same_name(line->values[field], name))
            return TRUE;
    }
    return FALSE;
}

/* Words are for looking at scenery, or at a prop that already does something when it is touched. */
static void attach_to_prop(const Level *room, const Property *prop, Property *action)
{
    const char *name = prop->values[QUEST_PROP_NAME];
    QuestKind kind = quest_kind(action);
    gboolean describes = kind == QUEST_SAY &&
                         !has_action(room, QUEST_ON_LOOKING, QUEST_ACTION_PROP, name) &&
                         (quest_is_size(prop->values[QUEST_PROP_PICTURE]) ||
                          has_action(room, QUEST_ON_TOUCHING, QUEST_ACTION_PROP, name));

    property_set(action, QUEST_ACTION_WHEN, describes ? "look" : "touch");
    property_set(action, QUEST_ACTION_PROP, name);
    if (kind == QUEST_GIVE || (quest_changes_prop(kind) && kind != QUEST_SHOW))
        property_set(action, QUEST_ACTION_OBJECT, name);
}

/* The first reply that does nothing yet, or else the first of all. */
static void attach_to_question(const Level *room, const Property *question, Property *action)
{
    char *const *replies = question->values + QUEST_ACTION_REPLIES;

    property_set(action, QUEST_ACTION_WHEN, "reply");
    property_set(action, QUEST_ACTION_REPLY, replies[0]);
    for (int i = QUEST_MOST_REPLIES - 1; i >= 0; i--) {
        if (*replies[i] && !has_action(room, QUEST_ON_REPLYING, QUEST_ACTION_REPLY, replies[i]))
            property_set(action, QUEST_ACTION_REPLY, replies[i]);
    }
}

static gboolean has_idle_spot(const Level *room)
{
    int trigger = suggest_trigger(room);

    for (guint i = 0; i < room->properties->len; i++) {
        const Property *line = level_property(room, i);

        if (quest_is_action(quest_kind(line)) && quest_trigger(line) == trigger)
            return FALSE;
    }
    return trigger != QUEST_ON_ENTERING;
}

/* It begins as it looks already, like the prop of its name. */
static void name_item(const Level *room, const char *name, Property *item)
{
    int prop = quest_find_maker(room, QUEST_NAME_PROP, name, -1);
    const char *picture = prop < 0 ? NULL : level_property(room, prop)->values[QUEST_PROP_PICTURE];

    property_set(item, QUEST_ITEM_NAME, name);
    if (picture && !quest_is_size(picture))
        property_set(item, QUEST_ITEM_PICTURE, picture);
}

guint quest_attach_property(const Level *room, guint chosen, Property *property)
{
    const Property *model = level_property(room, chosen);
    QuestKind kind = quest_kind(model);
    g_autofree guint *owners = quest_find_owners(room);
    guint last = chosen;

    for (guint i = chosen; i < room->properties->len; i++)
        last = owners[i] == chosen ? i : last;
    if (kind == QUEST_PROP && quest_kind(property) == QUEST_ITEM)
        name_item(room, model->values[QUEST_PROP_NAME], property);
    if ((kind == QUEST_GIVE || kind == QUEST_TAKE) && quest_kind(property) == QUEST_ITEM)
        name_item(room, model->values[QUEST_ACTION_OBJECT], property);
    if (!quest_is_action(quest_kind(property)))
        return last + 1;

    if (kind == QUEST_PROP && *model->values[QUEST_PROP_NAME]) {
        attach_to_prop(room, model, property);
    } else if (kind == QUEST_ASK) {
        attach_to_question(room, model, property);
    } else if (quest_is_action(kind) &&
               (quest_trigger(model) > QUEST_LAST_SPOT || !has_idle_spot(room))) {
        for (int i = QUEST_ACTION_WHEN; i < QUEST_ACTION_OBJECT; i++)
            property_set(property, i, model->values[i]);
    }

    /* Nothing happens after the end. */
    return last + (quest_kind(level_property(room, last)) != QUEST_END);
}

static gboolean is_required(const Property *property, int field)
{
    const PropertyField *kind = &property->schema->fields[field];

    if (kind->type != PROPERTY_TEXT || field >= quest_condition_field(property->schema) ||
        quest_kind(property) == QUEST_PROP || !property_applies(property, field))
        return FALSE;
    return kind->applies ? !property_name_blank(property, field) : !kind->is_optional;
}

static gboolean names_fact(const Property *property, int field)
{
    QuestKind kind = quest_kind(property);

    if (kind == QUEST_ITEM)
        return field == QUEST_ITEM_NAME;
    return quest_is_action(kind) && (field == QUEST_ACTION_ITEM ||
                                     (field == QUEST_ACTION_OBJECT && quest_changes_fact(kind)));
}

static gboolean repeats_reply(const Property *property, int field)
{
    gboolean is_reply =
        quest_kind(property) == QUEST_ASK && field < QUEST_ACTION_REPLIES + QUEST_MOST_REPLIES;

    for (int i = QUEST_ACTION_REPLIES; is_reply && i < field; i++) {
        if (quest_same_name(property->values[i], property->values[field]))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_clash(const char *required, const char *forbidden)
{
    g_auto(GStrv) names = quest_split_names(required);

    for (char **name = names; *name; name++) {
        if (quest_lists_name(forbidden, *name))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_actions(const Level *room, const Property *prop)
{
    for (int trigger = QUEST_ON_TOUCHING; trigger <= QUEST_ON_USING; trigger++) {
        if (has_action(room, trigger, QUEST_ACTION_PROP, prop->values[QUEST_PROP_NAME]))
            return TRUE;
    }
    return FALSE;
}

/* A clause, or NULL if nothing is wrong. */
static char *find_objection(const Level *room, const Property *former, const Property *property,
                            int field)
{
    const char *value = property->values[field];
    gboolean names_prop = quest_kind(property) == QUEST_PROP && field == QUEST_PROP_NAME;

    if (!*value && is_required(property, field))
        return g_strdup_printf(_("“%s” must be filled in"),
                               _(property->schema->fields[field].label));
    if (!*value && names_prop && former && has_actions(room, former))
        return g_strdup(_("a prop that has actions needs a name"));
    if (g_str_equal(value, "*") && (names_prop || names_fact(property, field)))
        return g_strdup(_("a star alone can't be a name"));
    if (names_fact(property, field) && strchr(value, ','))
        return g_strdup(_("the name of an item or a flag can't have a comma"));
    if (repeats_reply(property, field))
        return g_strdup(_("two of the replies are the same"));
    if (field == quest_condition_field(property->schema) + 1 &&
        has_clash(property->values[field - 1], value))
        return g_strdup(_("“Only if” and “Unless” have the same name, so this could never happen"));
    return NULL;
}

int quest_check_property(const Level *room, const Property *former, const Property *property,
                         GError **error)
{
    for (int field = 0; property->schema->fields[field].label; field++) {
        g_autofree char *objection = find_objection(room, former, property, field);

        if (objection) {
            g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, objection);
            return field;
        }
    }
    return -1;
}
