#include "schemas.h"

#include <glib/gi18n.h>

#include "builtin-sprites.h"
#include "room.h"

#define SPOT(number)                                                                               \
    {                                                                                              \
#number, N_("Hot-spot"), number                                                            \
    }

// clang-format off
static const GameChoice triggers[] = {
    {"enter", N_("Entering the room")},
    SPOT(2),  SPOT(3),  SPOT(4),  SPOT(5),  SPOT(6),  SPOT(7),  SPOT(8),  SPOT(9),
    SPOT(10), SPOT(11), SPOT(12), SPOT(13), SPOT(14), SPOT(15), SPOT(16), SPOT(17),
    SPOT(18), SPOT(19), SPOT(20), SPOT(21), SPOT(22), SPOT(23), SPOT(24), SPOT(25),
    {0},
};
// clang-format on

static const GameChoice sides[] = {
    {"left", N_("Left")}, {"right", N_("Right")}, {"top", N_("Top")}, {"bottom", N_("Bottom")}, {0},
};

static const GameChoice visibilities[] = {
    {"shown", N_("Shown")},
    {"hidden", N_("Hidden")},
    {0},
};

/* In the order of their events. */
static const GameChoice sounds[] = {
    {"chime", N_("Chime")},   {"magic", N_("Magic")},   {"knock", N_("Knock")},
    {"creak", N_("Creak")},   {"splash", N_("Splash")}, {"bird", N_("Bird")},
    {"rumble", N_("Rumble")}, {"bell", N_("Bell")},     {0},
};

/* The names that properties of these kinds have, each once. */
static GStrv list_names(const LevelSet *set, QuestKind first, QuestKind last)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    g_hash_table_add(seen, g_strdup(""));
    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *room = level_set_get(set, i);

        for (guint j = 0; j < room->properties->len; j++) {
            const Property *property = level_property(room, j);
            QuestKind kind = quest_kind(property);
            const char *name =
                property->values[kind == QUEST_PROP ? QUEST_PROP_NAME : QUEST_ACTION_OBJECT];

            if (kind >= first && kind <= last && g_hash_table_add(seen, level_name_key(name)))
                g_strv_builder_add(names, name);
        }
    }
    return g_strv_builder_end(names);
}

static GStrv list_items(const LevelSet *set)
{
    return list_names(set, QUEST_GIVE, QUEST_TAKE);
}

static GStrv list_flags(const LevelSet *set)
{
    return list_names(set, QUEST_SET, QUEST_CLEAR);
}

static GStrv list_facts(const LevelSet *set)
{
    return list_names(set, QUEST_GIVE, QUEST_CLEAR);
}

static GStrv list_props(const LevelSet *set)
{
    return list_names(set, QUEST_PROP, QUEST_PROP);
}

// clang-format off
#define WHEN {N_("When"), PROPERTY_CHOICE, .choices = triggers}
#define ITEM {N_("Item"), PROPERTY_TEXT, .suggest = list_items}
#define FLAG {N_("Flag"), PROPERTY_TEXT, .suggest = list_flags}
#define PROP {N_("Prop"), PROPERTY_TEXT, .suggest = list_props}
#define CONDITIONS {N_("Only if"), PROPERTY_TEXT, .suggest = list_facts}, \
                   {N_("Unless"), PROPERTY_TEXT, .suggest = list_facts}

const PropertySchema quest_schemas[QUEST_KINDS] = {
    [QUEST_START] = {"start", N_("Start"), {{N_("Place"), PROPERTY_SQUARE}}, .is_fixed = TRUE},
    [QUEST_EXIT] = {"exit", N_("Exit at an Edge"),
                    {{N_("Edge"), PROPERTY_CHOICE, .choices = sides},
                     {N_("Leads to"), PROPERTY_LEVEL}, CONDITIONS}},
    [QUEST_PROP] = {"prop", N_("Prop"),
                    {{N_("Name"), PROPERTY_TEXT},
                     {N_("Place"), PROPERTY_SQUARE},
                     {N_("At first"), PROPERTY_CHOICE, .choices = visibilities},
                     {N_("Picture"), PROPERTY_CHOICE, .choices = quest_builtin_choices}, CONDITIONS}},
    [QUEST_SAY] = {"say", N_("Say Something"), {WHEN, {N_("Words"), PROPERTY_TEXT}, CONDITIONS}},
    [QUEST_GO] = {"go", N_("Go to a Room"),
                  {WHEN, {N_("Room"), PROPERTY_LEVEL}, {N_("Place"), PROPERTY_SQUARE}, CONDITIONS}},
    [QUEST_GIVE] = {"give", N_("Give an Item"), {WHEN, ITEM, CONDITIONS}},
    [QUEST_TAKE] = {"take", N_("Take an Item Away"), {WHEN, ITEM, CONDITIONS}},
    [QUEST_SET] = {"set", N_("Set a Flag"), {WHEN, FLAG, CONDITIONS}},
    [QUEST_CLEAR] = {"clear", N_("Clear a Flag"), {WHEN, FLAG, CONDITIONS}},
    [QUEST_SHOW] = {"show", N_("Show a Prop"), {WHEN, PROP, CONDITIONS}},
    [QUEST_HIDE] = {"hide", N_("Hide a Prop"), {WHEN, PROP, CONDITIONS}},
    [QUEST_PLAY] = {"play", N_("Play a Sound"),
                    {WHEN, {N_("Sound"), PROPERTY_CHOICE, .choices = sounds}, CONDITIONS}},
    [QUEST_END] = {"end", N_("End the Story"), {WHEN, CONDITIONS}},
};
// clang-format on

int quest_condition_field(const PropertySchema *schema)
{
    int count = 0;

    while (schema->fields[count].label)
        count++;
    return schema->is_fixed ? count : count - 2;
}

GStrv quest_split_names(const char *condition)
{
    g_auto(GStrv) parts = g_strsplit(condition, ",", -1);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    for (char **part = parts; *part; part++) {
        if (*g_strstrip(*part))
            g_strv_builder_add(names, *part);
    }
    return g_strv_builder_end(names);
}

int quest_choice(const Property *property, int field)
{
    const GameChoice *choices = property->schema->fields[field].choices;

    for (int i = 0; choices[i].id; i++) {
        if (g_str_equal(choices[i].id, property->values[field]))
            return i;
    }
    return -1;
}

int quest_trigger(const Property *action)
{
    return triggers[quest_choice(action, QUEST_ACTION_WHEN)].number;
}

Point quest_exit_side(const Property *exit)
{
    static const Point directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    return directions[quest_choice(exit, QUEST_EXIT_SIDE)];
}

gboolean quest_prop_starts_shown(const Property *prop)
{
    return quest_choice(prop, QUEST_PROP_AT_FIRST) == 0;
}

Point quest_room_start(const Level *room)
{
    return property_square(level_property(room, 0), QUEST_START_PLACE);
}
