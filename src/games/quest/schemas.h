/* What a room holds besides its planes: its start, exits, props and actions. */
#pragma once

#include "core/model/level-set.h"

typedef enum {
    QUEST_START,
    QUEST_EXIT,
    QUEST_PROP,

    /* The actions. */
    QUEST_SAY,
    QUEST_GO,
    QUEST_GIVE,
    QUEST_TAKE,
    QUEST_SET,
    QUEST_CLEAR,
    QUEST_SHOW,
    QUEST_HIDE,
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

    QUEST_ACTION_WHEN = 0,
    QUEST_ACTION_OBJECT, /* the words, the room, the name or the sound */
    QUEST_ACTION_PLACE,
};

/* What sets an action off, if not a hot-spot's number. */
#define QUEST_ON_ENTERING 0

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
