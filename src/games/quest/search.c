/*
 * A situation is a zone and the facts that hold. Only the facts that bear on where the player can
 * go are counted, so a flag that merely varies what is said does not double the work.
 */
#include "search.h"

#include <string.h>

#include "rules.h"
#include "zones.h"

enum {
    MOST_STEPS = 400000,
    LONGEST_SCRIPT = 2000, /* in ticks; actions that go on for longer are taken never to stop */
};

/* In place of a zone. */
enum {
    ZONE_STUCK = QUEST_NOTHING,
    ZONE_ENDED = -2,
};

typedef struct {
    QuestBits facts;
    guint room;
    int zone;
} Key;

typedef struct {
    Key key;
    gboolean can_end;
    GSList *arrivals; /* of Arrival */
} Situation;

typedef struct {
    Situation *from;
    const QuestCrossing *crossing;
} Arrival;

typedef struct {
    const QuestStory *story;
    QuestZones *zones;
    QuestBits relevant;
    GPtrArray *situations; /* in the order in which they were found */
    GHashTable *by_key;
    guint steps;
    QuestSearch *result;
} Explorer;

static gboolean add_conditions(QuestBits *relevant, const QuestRule *rule)
{
    QuestBits before = *relevant;

    for (gsize i = 0; i < G_N_ELEMENTS(relevant->words); i++)
        relevant->words[i] |= rule->required.words[i] | rule->forbidden.words[i];
    return memcmp(&before, relevant, sizeof before) != 0;
}

static QuestBits find_relevant_facts(const QuestStory *story)
{
    QuestBits relevant = {0};

    for (gboolean has_grown = TRUE; has_grown;) {
        has_grown = FALSE;
        for (const QuestRoom *room = story->rooms; room < story->rooms + story->room_count;
             room++) {
            for (guint i = 0; i < room->rule_count; i++) {
                const QuestRule *rule = &room->rules[i];

                if (rule->kind == QUEST_EXIT || rule->kind == QUEST_GO || rule->kind == QUEST_END ||
                    (quest_changes_fact(rule->kind) && quest_bits_has(&relevant, rule->object)))
                    has_grown |= add_conditions(&relevant, rule);
            }
        }
    }
    return relevant;
}

static guint hash_key(gconstpointer data)
{
    const Key *key = data;
    guint64 hash = (guint64)key->room * QUEST_PIXELS + (guint)key->zone;

    for (gsize i = 0; i < G_N_ELEMENTS(key->facts.words); i++)
        hash = (hash ^ hash >> 32 ^ key->facts.words[i]) * 0x9e3779b97f4a7c15;
    return hash >> 32;
}

static gboolean same_key(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Key)) == 0;
}

static void free_situation(gpointer situation)
{
    g_slist_free_full(((Situation *)situation)->arrivals, g_free);
    g_free(situation);
}

static void note_visit(Explorer *explorer, const QuestState *state)
{
    QuestVisit *visit = &explorer->result->visits[state->room];

    visit->is_reached = TRUE;
    visit->touched |= quest_room_touch(quest_room(state)->level, state->feet);
}

/* Reads through whatever is said, until the player is free to walk again. */
static Key run_until_idle(Explorer *explorer, QuestState *state)
{
    note_visit(explorer, state);
    for (int i = 0; i < LONGEST_SCRIPT && quest_is_busy(state) && state->outcome != OUTCOME_WON;
         i++) {
        quest_step(state, INPUT_BUTTON);
        note_visit(explorer, state);
        explorer->steps++;
    }
    if (state->outcome == OUTCOME_WON) {
        g_hash_table_add(explorer->result->endings,
                         &state->story->rooms[state->script.room].rules[state->script.next - 1]);
        return (Key){.zone = ZONE_ENDED};
    }
    if (quest_is_busy(state))
        return (Key){.zone = ZONE_STUCK};

    Key key = {state->facts, state->room,
               explorer->zones[state->room].zone_at[quest_index(state->feet)]};

    for (gsize i = 0; i < G_N_ELEMENTS(key.facts.words); i++)
        key.facts.words[i] &= explorer->relevant.words[i];
    return key;
}

static Situation *find_situation(Explorer *explorer, Key key)
{
    Situation *situation = g_hash_table_lookup(explorer->by_key, &key);

    if (!situation) {
        situation = g_memdup2(&(Situation){key}, sizeof *situation);
        g_ptr_array_add(explorer->situations, situation);
        g_hash_table_insert(explorer->by_key, &situation->key, situation);
    }
    return situation;
}

static void cross(Explorer *explorer, Situation *from, const QuestCrossing *crossing)
{
    const Level *room = explorer->story->rooms[from->key.room].level;
    Point direction = input_direction(crossing->input);
    Point onto = {crossing->from.x + direction.x, crossing->from.y + direction.y};
    QuestState state = {.story = explorer->story,
                        .room = from->key.room,
                        .feet = crossing->from,
                        .facts = from->key.facts};

    if (area_contains(QUEST_ROOM_AREA,
                      onto)) /* the player may be gone again by the end of the tick */
        explorer->result->visits[state.room].touched |= quest_room_touch(room, onto);
    quest_step(&state, crossing->input);
    explorer->steps++;

    Situation *to = find_situation(explorer, run_until_idle(explorer, &state));

    to->arrivals =
        g_slist_prepend(to->arrivals, g_memdup2(&(Arrival){from, crossing}, sizeof(Arrival)));
}

static gboolean explore(Explorer *explorer)
{
    QuestState state;

    quest_start(&state, explorer->story, 0);
    explorer->result->visits[0].is_reached = TRUE;
    find_situation(explorer, run_until_idle(explorer, &state));
    for (guint i = 0; i < explorer->situations->len; i++) {
        Situation *from = explorer->situations->pdata[i];

        if (from->key.zone < 0)
            continue;

        GArray *crossings = explorer->zones[from->key.room].crossings->pdata[from->key.zone];

        for (guint j = 0; j < crossings->len; j++) {
            if (explorer->steps > MOST_STEPS)
                return FALSE;
            cross(explorer, from, &g_array_index(crossings, QuestCrossing, j));
        }
    }
    return TRUE;
}

static void work_back_from_end(Explorer *explorer)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    Situation *end = g_hash_table_lookup(explorer->by_key, &(Key){.zone = ZONE_ENDED});

    if (!end)
        return;
    end->can_end = TRUE;
    g_ptr_array_add(queue, end);
    for (guint i = 0; i < queue->len; i++) {
        for (GSList *link = ((Situation *)queue->pdata[i])->arrivals; link; link = link->next) {
            Situation *from = ((Arrival *)link->data)->from;

            if (!from->can_end)
                g_ptr_array_add(queue, from);
            from->can_end = TRUE;
        }
    }
}

static void find_traps(Explorer *explorer)
{
    for (guint i = 0; i < explorer->situations->len; i++) {
        const Situation *to = explorer->situations->pdata[i];

        for (GSList *link = to->arrivals; link && !to->can_end; link = link->next) {
            const Arrival *arrival = link->data;
            QuestVisit *visit = &explorer->result->visits[arrival->from->key.room];

            if (arrival->from->can_end && !visit->has_trap) {
                visit->has_trap = TRUE;
                visit->trap = arrival->crossing->from;
            }
        }
    }
}

QuestSearch *quest_search(const QuestStory *story)
{
    g_autoptr(GPtrArray) situations = g_ptr_array_new_with_free_func(free_situation);
    g_autoptr(GHashTable) by_key = g_hash_table_new(hash_key, same_key);
    QuestSearch *search = g_new0(QuestSearch, 1);
    Explorer explorer = {
        story, quest_zones_new(story), find_relevant_facts(story), situations, by_key, 0, search};

    search->visits = g_new0(QuestVisit, story->room_count);
    search->endings = g_hash_table_new(NULL, NULL);
    search->is_complete = explore(&explorer);
    search->situations = situations->len;
    work_back_from_end(&explorer);
    find_traps(&explorer);
    quest_zones_free(explorer.zones, story);
    return search;
}

void quest_search_free(QuestSearch *search)
{
    g_hash_table_unref(search->endings);
    g_free(search->visits);
    g_free(search);
}
