#include "names.h"

#include <string.h>

static gboolean is_plain(const char *name)
{
    return g_str_is_ascii(name) && g_ascii_isgraph(*name) &&
           g_ascii_isgraph(name[strlen(name) - 1]);
}

/* It is asked for each pair of a room's lines as the pointer moves, so most names skip the keys. */
gboolean quest_same_name(const char *a, const char *b)
{
    if (!*a || !*b)
        return FALSE;
    if (is_plain(a) && is_plain(b))
        return g_ascii_strcasecmp(a, b) == 0;

    g_autofree char *a_key = level_name_key(a);
    g_autofree char *b_key = level_name_key(b);

    return g_str_equal(a_key, b_key);
}

gboolean quest_lists_name(const char *condition, const char *name)
{
    g_auto(GStrv) names = quest_split_names(condition);

    for (char **listed = names; *listed; listed++) {
        if (quest_same_name(*listed, name))
            return TRUE;
    }
    return FALSE;
}

gboolean quest_offers_reply(const Property *question, const char *reply)
{
    for (int i = 0; i < QUEST_MOST_REPLIES; i++) {
        if (quest_same_name(question->values[QUEST_ACTION_REPLIES + i], reply))
            return TRUE;
    }
    return FALSE;
}

static gboolean makes(const Property *property, QuestNameKind kind, const char *name)
{
    QuestKind maker = quest_kind(property);

    if (kind == QUEST_NAME_PROP)
        return maker == QUEST_PROP && quest_same_name(property->values[QUEST_PROP_NAME], name);
    if (kind == QUEST_NAME_FACT)
        return (maker == QUEST_GIVE || maker == QUEST_SET) &&
               quest_same_name(property->values[QUEST_ACTION_OBJECT], name);
    return maker == QUEST_ASK && quest_offers_reply(property, name);
}

int quest_find_maker(const Level *room, QuestNameKind kind, const char *name, int except)
{
    for (int i = 0; i < (int)room->properties->len; i++) {
        if (i != except && makes(level_property(room, i), kind, name))
            return i;
    }
    return -1;
}

gboolean quest_story_makes(const LevelSet *set, QuestNameKind kind, const char *name)
{
    for (guint i = 0; i < level_set_count(set); i++) {
        if (quest_find_maker(level_set_get(set, i), kind, name, -1) >= 0)
            return TRUE;
    }
    return FALSE;
}

gboolean quest_name_is_free(const LevelSet *set, const char *name)
{
    return !quest_story_makes(set, QUEST_NAME_PROP, name) &&
           !quest_story_makes(set, QUEST_NAME_FACT, name);
}

char *quest_number_name(const char *stem, guint number)
{
    return number == 1 ? g_strdup(stem) : g_strdup_printf("%s %u", stem, number);
}

char *quest_new_name(const LevelSet *set, const char *stem)
{
    for (guint number = 1;; number++) {
        g_autofree char *name = quest_number_name(stem, number);

        if (quest_name_is_free(set, name))
            return g_steal_pointer(&name);
    }
}

/* What kind of name a field mentions. The conditions are apart from this. */
static QuestNameKind mention_in(const Property *property, int field)
{
    QuestKind kind = quest_kind(property);

    if (!quest_is_action(kind))
        return kind == QUEST_ITEM && field == QUEST_ITEM_NAME ? QUEST_NAME_FACT : QUEST_NAME_NONE;
    if (field == QUEST_ACTION_ITEM || (field == QUEST_ACTION_OBJECT && quest_changes_fact(kind)))
        return QUEST_NAME_FACT;
    if (field == QUEST_ACTION_PROP || (field == QUEST_ACTION_OBJECT && quest_changes_prop(kind)))
        return QUEST_NAME_PROP;
    return field == QUEST_ACTION_REPLY ? QUEST_NAME_REPLY : QUEST_NAME_NONE;
}

/* NULL if the field stays as it is. */
static char *rename_in(const Property *property, int field, QuestNameKind kind,
                       const char *old_name, const char *new_name)
{
    const char *value = property->values[field];

    if (field < quest_condition_field(property->schema))
        return mention_in(property, field) == kind && quest_same_name(value, old_name)
                   ? g_strdup(new_name)
                   : NULL;
    if (kind != QUEST_NAME_FACT || !quest_lists_name(value, old_name))
        return NULL;

    g_auto(GStrv) names = quest_split_names(value);

    for (char **name = names; *name; name++) {
        if (quest_same_name(*name, old_name)) {
            g_free(*name);
            *name = g_strdup(new_name);
        }
    }
    return g_strjoinv(", ", names);
}

void quest_rename(LevelSet *set, guint index, QuestNameKind kind, const char *old_name,
                  const char *new_name)
{
    const Level *room = level_set_get(set, index);
    g_autoptr(Level) copy = NULL;

    for (guint i = 0; i < room->properties->len; i++) {
        const Property *property = level_property(room, i);

        for (int field = 0; property->schema->fields[field].label; field++) {
            g_autofree char *value = rename_in(property, field, kind, old_name, new_name);

            if (!value)
                continue;
            copy = copy ? copy : level_copy(room);
            property_set(level_property(copy, i), field, value);
        }
    }
    if (copy)
        level_set_replace(set, index, copy);
}

void quest_rename_in_line(Property *line, QuestNameKind kind, const char *old_name,
                          const char *new_name)
{
    for (int field = 0; line->schema->fields[field].label; field++) {
        g_autofree char *value = rename_in(line, field, kind, old_name, new_name);

        if (value)
            property_set(line, field, value);
    }
}
