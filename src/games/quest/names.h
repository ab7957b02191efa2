/* The names that tie a story's lines together, as the editor sees them. Case does not count. */
#pragma once

#include "schemas.h"

typedef enum {
    QUEST_NAME_NONE,
    QUEST_NAME_PROP,
    QUEST_NAME_FACT, /* an item or a flag */
    QUEST_NAME_REPLY,
} QuestNameKind;

/* An empty name is like no other, not even itself. */
gboolean quest_same_name(const char *a, const char *b);

/* Whether a condition has this among its names. */
gboolean quest_lists_name(const char *condition, const char *name);

gboolean quest_offers_reply(const Property *question, const char *reply);

/* The place of the room's first line that makes the name: a prop, a question that offers the reply,
 * or an action that gives or sets it. The line at `except` is passed over. -1 for none. */
int quest_find_maker(const Level *room, QuestNameKind kind, const char *name, int except);

gboolean quest_story_makes(const LevelSet *set, QuestNameKind kind, const char *name);

/* Whether no prop, item or flag has it. */
gboolean quest_name_is_free(const LevelSet *set, const char *name);

/* The stem alone if `number` is 1. */
char *quest_number_name(const char *stem, guint number);

/* The stem, with a number if it is not free. */
char *quest_new_name(const LevelSet *set, const char *stem);

/* Changes each mention of the name in one room, but for a prop's own name or a question's reply. */
void quest_rename(LevelSet *set, guint index, QuestNameKind kind, const char *old_name,
                  const char *new_name);
void quest_rename_in_line(Property *line, QuestNameKind kind, const char *old_name,
                          const char *new_name);
