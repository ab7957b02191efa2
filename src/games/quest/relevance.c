#include "relevance.h"

#include <string.h>

#include "deeds.h"

static gboolean matters_itself(const QuestRelevance *relevance, const QuestRule *rule)
{
    if (rule->prop)
        return rule->prop->blocking || quest_bits_has(&relevance->props, rule->object);
    if (quest_changes_fact(rule->kind))
        return quest_bits_has(&relevance->facts, rule->object);
    if (quest_changes_prop(rule->kind))
        return quest_bits_has(&relevance->props, rule->object);
    return rule->kind == QUEST_EXIT || rule->kind == QUEST_GO || rule->kind == QUEST_END ||
           rule->kind == QUEST_ASK;
}

static gboolean is_for_any(const QuestRule *rule)
{
    return quest_is_deed(rule->trigger) &&
           (rule->subject == QUEST_NOTHING ||
            (rule->trigger == QUEST_ON_USING && rule->tool == QUEST_NOTHING));
}

/* An action for any prop or item runs only when no other does. So if one of those matters, then
 * every action with that trigger does. */
static QuestTouch find_open_triggers(const QuestRelevance *relevance, const QuestRoom *room)
{
    QuestTouch triggers = 0;

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (is_for_any(rule) && matters_itself(relevance, rule))
            triggers |= QUEST_TOUCH(rule->trigger);
    }
    return triggers;
}

static gboolean matters(const QuestRelevance *relevance, const QuestRule *rule, QuestTouch open)
{
    return matters_itself(relevance, rule) ||
           (quest_is_deed(rule->trigger) && open & QUEST_TOUCH(rule->trigger));
}

static void add_room(QuestRelevance *relevance, const QuestStory *story, const QuestRoom *room)
{
    QuestTouch open = find_open_triggers(relevance, room);

    if (open & QUEST_TOUCH(QUEST_ON_USING))
        quest_bits_add(&relevance->facts, &story->items);
    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (!matters(relevance, rule, open))
            continue;
        quest_bits_add(&relevance->facts, &rule->required);
        quest_bits_add(&relevance->facts, &rule->forbidden);
        quest_bits_put(&relevance->facts, rule->tool, TRUE);
        if (rule->prop || quest_is_deed(rule->trigger))
            quest_bits_put(&relevance->props, rule->prop ? rule->object : rule->subject, TRUE);
    }
}

typedef struct {
    GArray *deeds;
    guint8 is_listed[QUEST_VERB_USE + QUEST_MOST_NAMES][QUEST_MOST_NAMES + 1];
} DeedList;

static void add_deed(DeedList *list, Deed deed)
{
    guint8 *is_listed = &list->is_listed[deed.verb][deed.target - QUEST_TARGET_ROOM];

    if (!*is_listed)
        g_array_append_val(list->deeds, deed);
    *is_listed = TRUE;
}

/* The room itself, as a target, sets off whatever is for any prop. */
static void add_deeds(DeedList *list, const QuestStory *story, const QuestRule *rule)
{
    if (rule->trigger != QUEST_ON_USING) {
        add_deed(list,
                 (Deed){rule->trigger == QUEST_ON_LOOKING ? QUEST_VERB_LOOK : QUEST_VERB_TOUCH,
                        rule->subject});
        return;
    }
    for (int item = 0; item < (int)story->facts.spellings->len; item++) {
        if (quest_bits_has(&story->items, item) &&
            (rule->tool == QUEST_NOTHING || rule->tool == item))
            add_deed(list, (Deed){QUEST_VERB_USE + item, rule->subject});
    }
}

static GArray *list_deeds(const QuestRelevance *relevance, const QuestStory *story,
                          const QuestRoom *room)
{
    g_autofree DeedList *list = g_new0(DeedList, 1);

    list->deeds = g_array_new(FALSE, FALSE, sizeof(Deed));
    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (quest_is_deed(rule->trigger) && matters_itself(relevance, rule))
            add_deeds(list, story, rule);
    }
    return list->deeds;
}

QuestRelevance quest_relevance_find(const QuestStory *story)
{
    QuestRelevance relevance = {0};
    QuestRelevance before;

    do {
        before = relevance;
        for (guint i = 0; i < story->room_count; i++)
            add_room(&relevance, story, &story->rooms[i]);
    } while (memcmp(&before, &relevance, sizeof before) != 0);
    relevance.deeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < story->room_count; i++)
        g_ptr_array_add(relevance.deeds, list_deeds(&relevance, story, &story->rooms[i]));
    return relevance;
}

void quest_relevance_clear(QuestRelevance *relevance)
{
    g_ptr_array_unref(relevance->deeds);
}
