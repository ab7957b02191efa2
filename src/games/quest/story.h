/* A set of rooms made ready for play: every name in it is looked up once, and has a number. */
#pragma once

#include "props.h"
#include "schemas.h"

enum {
    QUEST_MOST_ROOMS = 250,
    QUEST_MOST_PROPERTIES = 500, /* in a room */
    QUEST_MOST_NAMES = 256,      /* of flags and items together; and as many again of props */
    QUEST_NOTHING = -1,
};

/* A bit for each name. A fact is a flag that is set, or an item that is carried. */
typedef struct {
    guint64 words[QUEST_MOST_NAMES / 64];
} QuestBits;

/* A property, with numbers for its names. */
typedef struct {
    const Property *property;
    QuestKind kind;
    int trigger;
    int subject; /* the trigger's prop or reply; QUEST_NOTHING for any prop */
    int tool;    /* the trigger's item, likewise */
    int object;  /* the room, fact, prop's name or sound; QUEST_NOTHING if there is no such */
    Point place; /* for an exit, its side */
    QuestBits required, forbidden;   /* the facts of its "if" and its "unless" */
    QuestProp *prop;                 /* if it is one */
    int replies[QUEST_MOST_REPLIES]; /* a question's, with those that are left empty last */
} QuestRule;

typedef struct {
    const Level *level;
    QuestRule *rules; /* one for each of its properties */
    guint rule_count;
    QuestBits things;    /* the names of the props that set off actions here */
    QuestBits touchable; /* those of them that do when they are touched */
} QuestRoom;

typedef struct {
    GPtrArray *spellings; /* each as it was first written */
    GHashTable *numbers;
} QuestNames;

typedef struct QuestSearch QuestSearch;

typedef struct {
    QuestRoom *rooms;
    guint room_count;
    guint version; /* of the file; from 2 on, the button lets the player choose what to do */
    QuestNames facts, props, replies;
    GPtrArray *appearances;   /* the rules that say how an item or the hero looks */
    QuestBits items;          /* the facts that are given or taken */
    const Level *overflowing; /* the room in which there came to be too many names, if any */
    QuestSearch *search;
} QuestStory;

/* It is made when first asked for, and belongs to the set. */
const QuestStory *quest_story_of(const LevelSet *set);

/* Likewise, and it belongs to the story. */
const QuestSearch *quest_story_search(const QuestStory *story);

/* QUEST_NOTHING if it is not among them. */
int quest_name_number(const QuestNames *names, const char *name);

static inline const char *quest_name(const QuestNames *names, int number)
{
    return g_ptr_array_index(names->spellings, number);
}

static inline gboolean quest_bits_has(const QuestBits *bits, int number)
{
    return number >= 0 && bits->words[number / 64] >> number % 64 & 1;
}

void quest_bits_put(QuestBits *bits, int number, gboolean is_on);
void quest_bits_add(QuestBits *bits, const QuestBits *more);
gboolean quest_rule_holds(const QuestRule *rule, const QuestBits *facts);

/* The first of the appearances that is of this item, or side of the hero, and holds; or NULL. */
const QuestRule *quest_find_appearance(const QuestStory *story, QuestKind kind, int object,
                                       const QuestBits *facts);

/* Where an exit puts a player who leaves from this point. FALSE if nowhere, or in a wall. */
gboolean quest_exit_arrival(const QuestStory *story, const QuestRule *exit, Point *feet);
