#include "schemas.h"

#include <glib/gi18n.h>

#include "builtin-sprites.h"
#include "props.h"

#define SPOT(number)                                                                               \
    {                                                                                              \
#number, N_("Hot-spot"), number                                                            \
    }

// clang-format off
static const GameChoice triggers[] = {
    {"enter", N_("Entering the room")},
    {"touch", N_("Going up to a prop")},
    {"look", N_("Looking at a prop")},
    {"use", N_("Using an item")},
    {"reply", N_("Giving a reply")},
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

/* In these, the choice with no id is what a file means by saying nothing. */
static const GameChoice blockings[] = {
    {"", N_("No")},
    {"foot", N_("At its foot")},
    {"whole", N_("All of it")},
    {0},
};

static const GameChoice frame_rates[] = {
    {"", N_("Steady")},
    {"slow", N_("Slow")},
    {"fast", N_("Fast")},
    {0},
};

static const GameChoice paces[] = {
    {"", N_("Steady")}, {"crawl", N_("Very slow")}, {"slow", N_("Slow")}, {"fast", N_("Fast")}, {0},
};

static const GameChoice journeys[] = {
    {"", N_("Round and round")},
    {"sent", N_("Once, when it is sent")},
    {0},
};

/* In the order of QuestFacing. */
static const GameChoice hero_sides[] = {
    {"front", N_("The front")},
    {"back", N_("Behind")},
    {"side", N_("The side, facing right")},
    {0},
};

/* In the order of their events. */
static const GameChoice sounds[] = {
    {"chime", N_("Chime")},   {"magic", N_("Magic")},   {"knock", N_("Knock")},
    {"creak", N_("Creak")},   {"splash", N_("Splash")}, {"bird", N_("Bird")},
    {"rumble", N_("Rumble")}, {"bell", N_("Bell")},     {0},
};

/* Where some kinds of line have a name. */
typedef struct {
    QuestKind first, last;
    int field, fields;
} NameSource;

static void add_names(GStrvBuilder *names, GHashTable *seen, const Level *room, NameSource source)
{
    for (guint i = 0; i < room->properties->len * source.fields; i++) {
        const Property *property = level_property(room, i / source.fields);
        QuestKind kind = quest_kind(property);
        const char *name = property->values[source.field + i % source.fields];

        if (kind >= source.first && kind <= source.last && *name &&
            g_hash_table_add(seen, level_name_key(name)))
            g_strv_builder_add(names, name);
    }
}

/* Each name once: the room's own, and then those of the set, if there is one. */
static GStrv list_names(const LevelSet *set, const Level *room, NameSource source)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    add_names(names, seen, room, source);
    for (guint i = 0; set && i < level_set_count(set); i++)
        add_names(names, seen, level_set_get(set, i), source);
    return g_strv_builder_end(names);
}

static GStrv list_items(const LevelSet *set, const Level *room)
{
    return list_names(set, room, (NameSource){QUEST_GIVE, QUEST_TAKE, QUEST_ACTION_OBJECT, 1});
}

static GStrv list_flags(const LevelSet *set, const Level *room)
{
    return list_names(set, room, (NameSource){QUEST_SET, QUEST_CLEAR, QUEST_ACTION_OBJECT, 1});
}

static GStrv list_facts(const LevelSet *set, const Level *room)
{
    return list_names(set, room, (NameSource){QUEST_GIVE, QUEST_CLEAR, QUEST_ACTION_OBJECT, 1});
}

static GStrv list_props(const LevelSet *set, const Level *room)
{
    return list_names(set, room, (NameSource){QUEST_PROP, QUEST_PROP, QUEST_PROP_NAME, 1});
}

static GStrv list_props_here(const LevelSet *set, const Level *room)
{
    return list_props(NULL, room);
}

static GStrv list_replies(const LevelSet *set, const Level *room)
{
    return list_names(NULL, room,
                      (NameSource){QUEST_ASK, QUEST_ASK, QUEST_ACTION_REPLIES, QUEST_MOST_REPLIES});
}

static const char *name_any_item(const Property *action)
{
    return _("Any other item");
}

static const char *name_any_prop(const Property *action)
{
    if (quest_trigger(action) == QUEST_ON_TOUCHING)
        return NULL;
    return quest_trigger(action) == QUEST_ON_LOOKING ? _("The room, or any other prop")
                                                     : _("Any other prop");
}

static gboolean is_on_using(const Property *action)
{
    return quest_trigger(action) == QUEST_ON_USING;
}

static gboolean is_on_deed(const Property *action)
{
    return quest_is_deed(quest_trigger(action));
}

static gboolean is_on_replying(const Property *action)
{
    return quest_trigger(action) == QUEST_ON_REPLYING;
}

static gboolean has_frames(const Property *prop)
{
    return quest_bitmap(prop->values[QUEST_PROP_PICTURE]).frames > 1;
}

static gboolean has_path(const Property *prop)
{
    return *prop->values[QUEST_PROP_PATH] != '\0';
}

// clang-format off
#define OPTIONAL .is_optional = TRUE
#define PROSE PROPERTY_TEXT, .is_prose = TRUE
#define WHEN {N_("When"), PROPERTY_CHOICE, .choices = triggers}, \
             {N_("Using"), PROPERTY_TEXT, .suggest = list_items, OPTIONAL, .applies = is_on_using, \
              .name_blank = name_any_item}, \
             {N_("Which prop"), PROPERTY_TEXT, .suggest = list_props_here, OPTIONAL, \
              .applies = is_on_deed, .is_only_picked = TRUE, .name_blank = name_any_prop}, \
             {N_("Which reply"), PROPERTY_TEXT, .suggest = list_replies, OPTIONAL, \
              .applies = is_on_replying, .is_only_picked = TRUE}
#define ITEM {N_("Item"), PROPERTY_TEXT, .suggest = list_items}
#define FLAG {N_("Flag"), PROPERTY_TEXT, .suggest = list_flags}
#define PROP {N_("Prop"), PROPERTY_TEXT, .suggest = list_props}
#define PICTURE {N_("Picture"), PROPERTY_PICTURE, .choices = quest_builtin_choices}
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
                     PICTURE,
                     {N_("Blocks the way"), PROPERTY_CHOICE, .choices = blockings, OPTIONAL},
                     {N_("Frames"), PROPERTY_CHOICE, .choices = frame_rates, OPTIONAL, .applies = has_frames},
                     {N_("Path"), PROPERTY_PATH, .most = QUEST_MOST_STOPS, OPTIONAL},
                     {N_("Pace"), PROPERTY_CHOICE, .choices = paces, OPTIONAL, .applies = has_path},
                     {N_("Travels"), PROPERTY_CHOICE, .choices = journeys, OPTIONAL, .applies = has_path},
                     CONDITIONS}},
    [QUEST_ITEM] = {"item", N_("How an Item Looks"),
                    {ITEM, PICTURE,
                     {N_("Description"), PROSE, OPTIONAL},
                     {N_("For a wrong guess"), PROSE, OPTIONAL}, CONDITIONS}},
    [QUEST_HERO] = {"hero", N_("How the Hero Looks"),
                    {{N_("Seen from"), PROPERTY_CHOICE, .choices = hero_sides}, PICTURE, CONDITIONS}},
    [QUEST_SAY] = {"say", N_("Say Something"), {WHEN, {N_("Words"), PROSE}, CONDITIONS}},
    [QUEST_ASK] = {"ask", N_("Ask a Question"),
                   {WHEN, {N_("Words"), PROSE},
                    {N_("First reply"), PROPERTY_TEXT},
                    {N_("Second reply"), PROPERTY_TEXT},
                    {N_("Third reply"), PROPERTY_TEXT, OPTIONAL}, CONDITIONS}},
    [QUEST_GO] = {"go", N_("Go to a Room"),
                  {WHEN, {N_("Room"), PROPERTY_LEVEL}, {N_("Place"), PROPERTY_SQUARE}, CONDITIONS}},
    [QUEST_GIVE] = {"give", N_("Give an Item"), {WHEN, ITEM, CONDITIONS}},
    [QUEST_TAKE] = {"take", N_("Take an Item Away"), {WHEN, ITEM, CONDITIONS}},
    [QUEST_SET] = {"set", N_("Set a Flag"), {WHEN, FLAG, CONDITIONS}},
    [QUEST_CLEAR] = {"clear", N_("Clear a Flag"), {WHEN, FLAG, CONDITIONS}},
    [QUEST_SHOW] = {"show", N_("Show a Prop"), {WHEN, PROP, CONDITIONS}},
    [QUEST_HIDE] = {"hide", N_("Hide a Prop"), {WHEN, PROP, CONDITIONS}},
    [QUEST_SEND] = {"send", N_("Send a Prop on Its Way"), {WHEN, PROP, CONDITIONS}},
    [QUEST_RIDE] = {"ride", N_("Ride on a Prop"), {WHEN, PROP, CONDITIONS}},
    [QUEST_PLAY] = {"play", N_("Play a Sound"),
                    {WHEN, {N_("Sound"), PROPERTY_CHOICE, .choices = sounds}, CONDITIONS}},
    [QUEST_END] = {"end", N_("End the Story"), {WHEN, CONDITIONS}},
};
// clang-format on

int quest_picture_field(const PropertySchema *schema)
{
    for (int i = 0; schema->fields[i].label; i++) {
        if (schema->fields[i].type == PROPERTY_PICTURE)
            return i;
    }
    return -1;
}

guint quest_property_version(const Property *property)
{
    QuestKind kind = quest_kind(property);

    if (kind == QUEST_ITEM || kind == QUEST_HERO || kind == QUEST_ASK || kind == QUEST_SEND ||
        kind == QUEST_RIDE || (quest_is_action(kind) && quest_trigger(property) > QUEST_LAST_SPOT))
        return 2;
    if (kind != QUEST_PROP)
        return 1;
    for (int i = QUEST_PROP_BLOCKING; i <= QUEST_PROP_TRAVELS; i++) {
        if (*property->values[i])
            return 2;
    }

    QuestBitmap bitmap = quest_bitmap(property->values[QUEST_PROP_PICTURE]);

    return bitmap.frames > 1 || !bitmap.rows ||
                   quest_choice(property, QUEST_PROP_PICTURE) >= QUEST_BUILTINS_OF_VERSION_1
               ? 2
               : 1;
}

guint quest_room_version(const Level *room)
{
    guint version = 1;

    for (guint i = 0; i < room->properties->len; i++)
        version = MAX(version, quest_property_version(level_property(room, i)));
    return version;
}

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
    int choice = quest_choice(action, QUEST_ACTION_WHEN);

    return choice > 0 && !triggers[choice].number ? QUEST_ON_TOUCHING + choice - 1
                                                  : triggers[choice].number;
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
