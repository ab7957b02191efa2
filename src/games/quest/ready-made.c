#include "ready-made.h"

#include <glib/gi18n.h>

#include "art.h"
#include "belongings.h"
#include "core/files/level-file.h"
#include "gestures.h"
#include "names.h"
#include "props.h"

/* How far the cat strolls, in pixels. */
#define STROLL 18

typedef struct {
    const LevelSet *set;
    guint index;
    Level *room;
    Property *prop;
} Workshop;

static const char *name_of(const Workshop *shop)
{
    return shop->prop->values[QUEST_PROP_NAME];
}

static Property *add(const Workshop *shop, const char *when, QuestKind kind, const char *object)
{
    Property *action = property_new(&quest_schemas[kind]);

    property_set(action, QUEST_ACTION_WHEN, when);
    property_set(action, QUEST_ACTION_PROP, name_of(shop));
    if (object)
        property_set(action, QUEST_ACTION_OBJECT, object);
    g_ptr_array_add(shop->room->properties, action);
    return action;
}

static void only_if(Property *property, const char *name)
{
    property_set(property, quest_condition_field(property->schema), name);
}

static void unless(Property *property, const char *name)
{
    property_set(property, quest_condition_field(property->schema) + 1, name);
}

/* The way on */

static gboolean leads_to(const Level *room, const char *name)
{
    for (guint i = 0; i < room->properties->len; i++) {
        const Property *way = level_property(room, i);
        QuestKind kind = quest_kind(way);

        if ((kind == QUEST_EXIT || kind == QUEST_GO) &&
            quest_same_name(way->values[kind == QUEST_EXIT ? QUEST_EXIT_ROOM : QUEST_ACTION_OBJECT],
                            name))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_led_to(const LevelSet *set, const char *name)
{
    for (guint i = 0; i < level_set_count(set); i++) {
        if (leads_to(level_set_get(set, i), name))
            return TRUE;
    }
    return FALSE;
}

/* A room that nothing leads to yet, or else the one that will be added next. */
static Level *find_room_ahead(const Workshop *shop)
{
    guint count = level_set_count(shop->set);
    guint taken = 0;

    for (guint step = 1; step < count; step++) {
        guint index = (shop->index + step) % count;
        const Level *room = level_set_get(shop->set, index);

        if (index > 0 && !is_led_to(shop->set, level_name(room)))
            return level_ref(room);
    }

    Level *blank = level_new_blank(shop->set->game);
    g_autofree char *stem = g_strdup(level_name(blank));

    for (guint number = 2; level_set_find(shop->set, level_name(blank), &taken) ||
                           is_led_to(shop->set, level_name(blank));
         number++) {
        g_autofree char *name = quest_number_name(stem, number);

        level_write_field(blank, FIELD_NAME, name);
    }
    return blank;
}

/* A room that leads here, with no way back to it; or NULL. */
static Level *find_room_behind(const Workshop *shop)
{
    for (guint i = 0; i < level_set_count(shop->set); i++) {
        const Level *room = level_set_get(shop->set, i);

        if (i != shop->index && leads_to(room, level_name(shop->room)) &&
            !leads_to(shop->room, level_name(room)))
            return level_ref(room);
    }
    return NULL;
}

static Property *add_way(const Workshop *shop, const char *when, const Level *to)
{
    Property *action = add(shop, when, QUEST_GO, level_name(to));

    property_set_square(action, QUEST_ACTION_PLACE, quest_room_start(to));
    return action;
}

/* Keys */

static gboolean opens_something(const LevelSet *set, const char *key)
{
    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *room = level_set_get(set, i);

        for (guint j = 0; j < room->properties->len; j++) {
            const Property *way = level_property(room, j);

            if ((quest_kind(way) == QUEST_GO || quest_kind(way) == QUEST_EXIT) &&
                quest_lists_name(way->values[quest_condition_field(way->schema)], key))
                return TRUE;
        }
    }
    return FALSE;
}

/* A key that opens nothing yet, or else the name that one will get when it is put down. */
static char *find_spare_key(const LevelSet *set)
{
    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *room = level_set_get(set, i);

        for (guint j = 0; j < room->properties->len; j++) {
            const Property *prop = level_property(room, j);
            const char *name = prop->values[QUEST_PROP_NAME];

            if (quest_kind(prop) == QUEST_PROP &&
                g_str_equal(prop->values[QUEST_PROP_PICTURE], "key") &&
                quest_story_makes(set, QUEST_NAME_FACT, name) && !opens_something(set, name))
                return g_strdup(name);
        }
    }
    for (guint number = 1;; number++) {
        g_autofree char *name = quest_number_name(_("key"), number);

        if (quest_name_is_free(set, name) && !opens_something(set, name))
            return g_steal_pointer(&name);
    }
}

/* Each one's actions */

static void furnish_key(const Workshop *shop)
{
    add(shop, "touch", QUEST_GIVE, name_of(shop));
    add(shop, "touch", QUEST_HIDE, name_of(shop));
}

static void furnish_locked_door(const Workshop *shop)
{
    g_autofree char *key = find_spare_key(shop->set);
    g_autoptr(Level) beyond = find_room_ahead(shop);

    unless(add(shop, "touch", QUEST_SAY, _("It is locked.")), key);
    only_if(add_way(shop, "touch", beyond), key);

    Property *unlocking = add_way(shop, "use", beyond);

    property_set(unlocking, QUEST_ACTION_ITEM, key);
}

static void furnish_doorway(const Workshop *shop)
{
    g_autoptr(Level) behind = find_room_behind(shop);
    g_autoptr(Level) ahead = behind ? NULL : find_room_ahead(shop);

    add_way(shop, "touch", behind ? behind : ahead);
}

static void furnish_chest(const Workshop *shop)
{
    g_autofree char *coin = quest_new_name(shop->set, _("coin"));
    Property *look = property_new(&quest_schemas[QUEST_ITEM]);

    unless(add(shop, "touch", QUEST_SAY, _("There is a gold coin inside!")), coin);
    unless(add(shop, "touch", QUEST_GIVE, coin), coin);
    only_if(add(shop, "touch", QUEST_SAY, _("It is empty now.")), coin);
    property_set(look, QUEST_ITEM_NAME, coin);
    property_set(look, QUEST_ITEM_PICTURE, "coin");
    g_ptr_array_add(shop->room->properties, look);
}

static void furnish_treasure(const Workshop *shop)
{
    add(shop, "touch", QUEST_SAY, _("You have found the treasure!"));
    add(shop, "touch", QUEST_END, NULL);
}

/* With no action for going up to it, that is the same as looking. */
static void furnish_sign(const Workshop *shop)
{
    add(shop, "look", QUEST_SAY, _("It says: “Adventure, this way.”"));
}

static void furnish_farmer(const Workshop *shop)
{
    add(shop, "touch", QUEST_SAY, _("“Good day! Mind my turnips.”"));
}

/* Replies are shared by all in a room, so a second wizard there has no question. */
static void furnish_wizard(const Workshop *shop)
{
    const char *replies[] = {_("Yes, please."), _("No, thank you.")};
    const char *answers[] = {_("“Try every door. That is how I got here.”"),
                             _("“Very wise. It was not much good.”")};

    for (gsize i = 0; i < G_N_ELEMENTS(replies); i++) {
        if (quest_find_maker(shop->room, QUEST_NAME_REPLY, replies[i], -1) >= 0) {
            add(shop, "touch", QUEST_SAY, answers[0]);
            return;
        }
    }

    Property *question = add(shop, "touch", QUEST_ASK, _("“Would you like some advice?”"));

    for (int i = 0; i < (int)G_N_ELEMENTS(replies); i++) {
        Property *answer = add(shop, "reply", QUEST_SAY, answers[i]);

        property_set(question, QUEST_ACTION_REPLIES + i, replies[i]);
        property_set(answer, QUEST_ACTION_PROP, "");
        property_set(answer, QUEST_ACTION_REPLY, replies[i]);
    }
}

static int room_to_stroll(const Level *room, Point from, int way)
{
    int steps = 0;

    for (Point at = {from.x + way, from.y};
         steps < STROLL && area_contains(QUEST_ROOM_AREA, at) && quest_room_has_footing(room, at);
         at.x += way)
        steps++;
    return steps;
}

/* Its picture faces left, so it sets off that way if it can. */
static void furnish_cat(const Workshop *shop)
{
    Point feet = property_square(shop->prop, QUEST_PROP_PLACE);
    int left = room_to_stroll(shop->room, feet, -1);
    int right = room_to_stroll(shop->room, feet, 1);
    g_autofree char *path = g_strdup_printf("%d,0 %d,0", -left, MIN(right, STROLL - left));

    if (left + right > 0) {
        property_set(shop->prop, QUEST_PROP_PATH, path);
        property_set(shop->prop, QUEST_PROP_PACE, "slow");
    }
    add(shop, "touch", QUEST_SAY, _("“Miaow.”"));
}

static void furnish_tree(const Workshop *shop)
{
    add(shop, "look", QUEST_SAY, _("The apples are not ripe yet."));
}

static const struct {
    const char *name, *picture, *blocking;
    void (*furnish)(const Workshop *shop);
} models[] = {
    [QUEST_READY_KEY] = {N_("key"), "key", "foot", furnish_key},
    [QUEST_READY_LOCKED_DOOR] = {N_("door"), "door", "foot", furnish_locked_door},
    [QUEST_READY_DOORWAY] = {N_("doorway"), "doorway", "foot", furnish_doorway},
    [QUEST_READY_CHEST] = {N_("chest"), "chest", "foot", furnish_chest},
    [QUEST_READY_TREASURE] = {N_("treasure"), "crown", "foot", furnish_treasure},
    [QUEST_READY_SIGN] = {N_("sign"), "sign", "", furnish_sign},
    [QUEST_READY_FARMER] = {N_("farmer"), "farmer", "foot", furnish_farmer},
    [QUEST_READY_WIZARD] = {N_("wizard"), "wizard", "foot", furnish_wizard},
    [QUEST_READY_CAT] = {N_("cat"), "cat", "", furnish_cat},
    [QUEST_READY_TREE] = {N_("tree"), "tree", "foot", furnish_tree},
};

const char *quest_ready_made_picture(QuestReadyMade which)
{
    return models[which].picture;
}

/* One that is let go in the sky comes down to the ground, where it can be walked into. */
static Point land(const Level *room, Point feet)
{
    for (Point at = feet; at.y < QUEST_HEIGHT; at.y++) {
        if (quest_room_value(room, QUEST_PLANE_COLLISION, quest_index(at)) != QUEST_SOLID)
            return at;
    }
    return feet;
}

static gboolean has_picture_at(const Level *room, Point pixel)
{
    int place = quest_find_prop_at(room, pixel);

    return place >= 0 && !quest_is_size(level_property(room, place)->values[QUEST_PROP_PICTURE]);
}

void quest_put_ready_made(Level *room, const Drag *drag)
{
    guint which = QUEST_VARIANT(drag->item->sprite_id);
    Point feet = land(room, drag->path[drag->length - 1]);

    if (has_picture_at(room, drag->path[0])) {
        quest_move_prop(room, drag);
        return;
    }

    /* The second click of a double one must not hide a twin behind the first. */
    if (drag->length == 1 && has_picture_at(room, feet))
        return;

    g_autofree char *name = quest_new_name(drag->set, _(models[which].name));
    Workshop shop = {drag->set, drag->index, room, property_new(&quest_schemas[QUEST_PROP])};

    property_set(shop.prop, QUEST_PROP_NAME, name);
    property_set_square(shop.prop, QUEST_PROP_PLACE, feet);
    property_set(shop.prop, QUEST_PROP_AT_FIRST, "shown");
    property_set(shop.prop, QUEST_PROP_PICTURE, models[which].picture);
    property_set(shop.prop, QUEST_PROP_BLOCKING, models[which].blocking);
    g_ptr_array_add(room->properties, shop.prop);
    models[which].furnish(&shop);
}
