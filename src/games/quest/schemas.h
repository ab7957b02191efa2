/* What a room holds besides its planes: its start, exits, props, actions and the like. */
#pragma once

#include "core/model/level-set.h"
#include "room.h"

typedef enum {
    QUEST_START,
    QUEST_EXIT,
    QUEST_PROP,
    QUEST_ITEM,
    QUEST_HERO,

    /* The actions. */
    QUEST_SAY,
    QUEST_ASK,
    QUEST_GO,
    QUEST_GIVE,
    QUEST_TAKE,
    QUEST_SET,
    QUEST_CLEAR,
    QUEST_SHOW,
    QUEST_HIDE,
    QUEST_SEND,
    QUEST_RIDE,
    QUEST_PLAY,
    QUEST_END,
    QUEST_KINDS,
} QuestKind;

/* Where the fields are. Every schema but the start's ends with its two conditions. */
enum {
    QUEST_START_PLACE = 0,

    QUEST_EXIT_SIDE = 0,
    QUEST_EXIT_ROOM,

    QUEST_PROP_NAME = 0,
    QUEST_PROP_PLACE,
    QUEST_PROP_AT_FIRST,
    QUEST_PROP_PICTURE,
    QUEST_PROP_BLOCKING,
    QUEST_PROP_FRAMES,
    QUEST_PROP_PATH,
    QUEST_PROP_PACE,
    QUEST_PROP_TRAVELS,

    QUEST_ITEM_NAME = 0,
    QUEST_ITEM_PICTURE,
    QUEST_ITEM_DESCRIPTION,
    QUEST_ITEM_REFUSAL,

    QUEST_HERO_SIDE = 0,
    QUEST_HERO_PICTURE,

    QUEST_ACTION_WHEN = 0,
    QUEST_ACTION_ITEM, /* these three are part of when; the first two are empty for any at all */
    QUEST_ACTION_PROP,
    QUEST_ACTION_REPLY,
    QUEST_ACTION_OBJECT, /* the words, the room, the name or the sound */
    QUEST_ACTION_PLACE,
    QUEST_ACTION_REPLIES = QUEST_ACTION_PLACE, /* the first of a question's */
};

/* What sets an action off, if not a hot-spot's number. */
enum {
    QUEST_ON_ENTERING = 0,
    QUEST_ON_TOUCHING = QUEST_LAST_SPOT + 1,
    QUEST_ON_LOOKING,
    QUEST_ON_USING,
    QUEST_ON_REPLYING,
};

#define QUEST_MOST_REPLIES 3

extern const PropertySchema quest_schemas[QUEST_KINDS];

static inline QuestKind quest_kind(const Property *property)
{
    return (QuestKind)(property->schema - quest_schemas);
}

static inline gboolean quest_is_action(QuestKind kind)
{
    return kind >= QUEST_SAY;
}

/* Whether it gives or takes an item, or sets or clears a flag. */
static inline gboolean quest_changes_fact(QuestKind kind)
{
    return kind >= QUEST_GIVE && kind <= QUEST_CLEAR;
}

/* Whether it shows, hides or sends a prop. */
static inline gboolean quest_changes_prop(QuestKind kind)
{
    return kind >= QUEST_SHOW && kind <= QUEST_RIDE;
}

/* Whether it is something that the player does to a prop. */
static inline gboolean quest_is_deed(int trigger)
{
    return trigger >= QUEST_ON_TOUCHING && trigger <= QUEST_ON_USING;
}

/* The index of its picture, or -1. */
int quest_picture_field(const PropertySchema *schema);

/* The first version of the file that can hold it. */
guint quest_property_version(const Property *property);
guint quest_room_version(const Level *room);

/* The first of its two conditions: "only if", which "unless" follows. */
int quest_condition_field(const PropertySchema *schema);

/* The names in a condition, which commas part. */
GStrv quest_split_names(const char *condition);

/* The index of a field's value among its choices, or -1. */
int quest_choice(const Property *property, int field);

int quest_trigger(const Property *action);
Point quest_exit_side(const Property *exit);
gboolean quest_prop_starts_shown(const Property *prop);

/* A room's first property is always its start. */
Point quest_room_start(const Level *room);
