/* A situation is a zone, what holds there that is relevant, and any question being asked. */
#include "search.h"

#include <string.h>

#include "deeds.h"
#include "relevance.h"
#include "rules.h"
#include "script.h"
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
    QuestPropChanges props;
    const QuestRule *question;
    guint room;
    int zone;
} Key;

typedef struct {
    Key key;
    Point feet; /* somewhere in its zone */
    gboolean can_end;
    GSList *arrivals; /* of Arrival */
} Situation;

typedef struct {
    Situation *from;
    Point feet;
    const char *choice; /* as for a trap */
} Arrival;

typedef struct {
    const QuestStory *story;
    QuestZones *zones;
    QuestRelevance relevance;
    GPtrArray *situations; /* in the order in which they were found */
    GHashTable *by_key;
    guint steps;
    QuestSearch *result;
} Explorer;

static guint64 hash_bits(guint64 hash, const QuestBits *bits)
{
    for (gsize i = 0; i < G_N_ELEMENTS(bits->words); i++)
        hash = (hash ^ hash >> 32 ^ bits->words[i]) * 0x9e3779b97f4a7c15;
    return hash;
}

static guint hash_key(gconstpointer data)
{
    const Key *key = data;
    guint64 hash = hash_bits((guint64)key->room * QUEST_PIXELS + (guint)key->zone, &key->facts);

    hash = hash_bits(hash_bits(hash, &key->props.shown), &key->props.hidden);
    return hash_bits(hash, &key->props.sent) >> 32;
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

static QuestBits masked(QuestBits bits, const QuestBits *mask)
{
    for (gsize i = 0; i < G_N_ELEMENTS(bits.words); i++)
        bits.words[i] &= mask->words[i];
    return bits;
}

static gboolean needs_the_button(const QuestState *state)
{
    return quest_is_busy(state) && !state->is_asking && state->outcome != OUTCOME_WON;
}

/* Reads through whatever is said, until the player is free to walk or to reply. */
static Key run_until_idle(Explorer *explorer, QuestState *state)
{
    const QuestBits *props = &explorer->relevance.props;

    note_visit(explorer, state);
    for (int i = 0; i < LONGEST_SCRIPT && needs_the_button(state); i++) {
        quest_step(state, INPUT_BUTTON);
        note_visit(explorer, state);
        explorer->steps++;
    }
    if (state->outcome == OUTCOME_WON) {
        g_hash_table_add(explorer->result->endings,
                         &state->story->rooms[state->script.room].rules[state->script.next - 1]);
        return (Key){.zone = ZONE_ENDED};
    }
    if (needs_the_button(state))
        return (Key){.zone = ZONE_STUCK};
    return (Key){
        .facts = masked(state->facts, &explorer->relevance.facts),
        .props = {masked(state->props.shown, props), masked(state->props.hidden, props),
                  masked(state->props.sent, props)},
        .question = state->question,
        .room = state->room,
        .zone = explorer->zones[state->room].zone_at[quest_index(state->feet)],
    };
}

static Situation *find_situation(Explorer *explorer, QuestState *state)
{
    Key key = run_until_idle(explorer, state);
    Situation *situation = g_hash_table_lookup(explorer->by_key, &key);

    if (!situation) {
        situation = g_memdup2(&(Situation){key, state->feet}, sizeof *situation);
        g_ptr_array_add(explorer->situations, situation);
        g_hash_table_insert(explorer->by_key, &situation->key, situation);
    }
    return situation;
}

static QuestState state_in(const Explorer *explorer, const Situation *situation)
{
    return (QuestState){
        .story = explorer->story,
        .room = situation->key.room,
        .feet = situation->feet,
        .facts = situation->key.facts,
        .props = situation->key.props,
        .question = situation->key.question,
        .ignores_traffic = TRUE,
    };
}

/* The state is the one that the move has just led to. */
static void add_move(Explorer *explorer, Arrival arrival, QuestState *state)
{
    Situation *to = find_situation(explorer, state);

    explorer->steps++;
    if (to != arrival.from)
        to->arrivals = g_slist_prepend(to->arrivals, g_memdup2(&arrival, sizeof arrival));
}

static void cross(Explorer *explorer, Situation *from, const QuestCrossing *crossing)
{
    Point direction = input_direction(crossing->input);
    Point onto = {crossing->from.x + direction.x, crossing->from.y + direction.y};
    QuestState state = state_in(explorer, from);

    state.feet = crossing->from;

    /* The player may be gone again by the end of the tick. */
    if (area_contains(QUEST_ROOM_AREA, onto) && !quest_find_blocker(&state, onto))
        explorer->result->visits[state.room].touched |=
            quest_room_touch(quest_room(&state)->level, onto);
    quest_step(&state, crossing->input);
    add_move(explorer, (Arrival){from, crossing->from}, &state);
}

/* A long path is much work, and a room may have hundreds. */
static QuestStance find_stance(Explorer *explorer, const Situation *from, const QuestRule *prop,
                               gboolean is_sent)
{
    if (explorer->steps > MOST_STEPS)
        return (QuestStance){0};
    return quest_zones_find_stance(&explorer->zones[from->key.room], from->key.zone, prop->prop,
                                   is_sent, &explorer->steps);
}

/* Brings the target into reach, if it can be from this zone. */
static void step_up(Explorer *explorer, const Situation *from, int target, QuestState *state)
{
    const QuestRoom *room = quest_room(state);
    gboolean is_sent = quest_bits_has(&from->key.props.sent, target);

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        QuestStance stance = rule->object == target && quest_shows_prop(state, rule)
                                 ? find_stance(explorer, from, rule, is_sent)
                                 : (QuestStance){0};

        if (stance.exists) {
            state->feet = stance.feet;
            state->clock = stance.clock;
        }
    }
}

static void try_deed(Explorer *explorer, Situation *from, Deed deed)
{
    const QuestStory *story = explorer->story;
    QuestState state = state_in(explorer, from);
    int item = deed.verb - QUEST_VERB_USE;
    const char *choice = item >= 0 ? quest_name(&story->facts, item) : "";

    explorer->steps++;
    if (item >= 0 && !quest_bits_has(&state.facts, item))
        return;
    if (deed.target != QUEST_TARGET_ROOM) {
        if (!quest_find_target(&state, deed.target))
            return;
        choice = quest_name(&story->props, deed.target);
        step_up(explorer, from, deed.target, &state);
    }

    Arrival arrival = {from, state.feet, choice};

    quest_do(&state, deed);
    quest_run_script(&state);
    add_move(explorer, arrival, &state);
}

static void try_replies(Explorer *explorer, Situation *from)
{
    const QuestRule *question = from->key.question;

    for (int i = 0; i < quest_count_replies(question); i++) {
        QuestState state = state_in(explorer, from);
        const char *reply = quest_name(&explorer->story->replies, question->replies[i]);

        quest_give_reply(&state, i);
        quest_run_script(&state);
        add_move(explorer, (Arrival){from, from->feet, reply}, &state);
    }
}

static void try_moves(Explorer *explorer, Situation *from)
{
    GArray *crossings = explorer->zones[from->key.room].crossings->pdata[from->key.zone];
    GArray *deeds = explorer->relevance.deeds->pdata[from->key.room];

    for (guint i = 0; i < crossings->len && explorer->steps <= MOST_STEPS; i++)
        cross(explorer, from, &g_array_index(crossings, QuestCrossing, i));
    for (guint i = 0; i < deeds->len && explorer->steps <= MOST_STEPS; i++)
        try_deed(explorer, from, g_array_index(deeds, Deed, i));
}

/* Whether a prop is seen may be irrelevant, and so unknown. This goes by its place alone. */
static void note_reach(Explorer *explorer, const Situation *from)
{
    const QuestRoom *room = &explorer->story->rooms[from->key.room];
    QuestBits *in_reach = &explorer->result->visits[from->key.room].in_reach;

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (!rule->prop || !quest_bits_has(&room->things, rule->object))
            continue;
        for (int is_sent = 0; is_sent < 2 && !quest_bits_has(in_reach, rule->object); is_sent++)
            quest_bits_put(in_reach, rule->object,
                           find_stance(explorer, from, rule, is_sent).exists);
    }
}

static gboolean explore(Explorer *explorer)
{
    QuestState state;

    quest_start(&state, explorer->story, 0);
    explorer->result->visits[0].is_reached = TRUE;
    find_situation(explorer, &state);
    for (guint i = 0; i < explorer->situations->len && explorer->steps <= MOST_STEPS; i++) {
        Situation *from = explorer->situations->pdata[i];

        if (from->key.question) {
            try_replies(explorer, from);
        } else if (from->key.zone >= 0) {
            note_reach(explorer, from);
            try_moves(explorer, from);
        }
    }
    return explorer->steps <= MOST_STEPS;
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
                visit->trap = arrival->feet;
                visit->trap_choice = arrival->choice;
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
        story, quest_zones_new(story), quest_relevance_find(story), situations, by_key, 0, search};

    search->visits = g_new0(QuestVisit, story->room_count);
    search->endings = g_hash_table_new(NULL, NULL);
    search->is_complete = explore(&explorer);
    search->situations = situations->len;
    search->steps = explorer.steps;
    work_back_from_end(&explorer);
    find_traps(&explorer);
    quest_zones_free(explorer.zones, story);
    quest_relevance_clear(&explorer.relevance);
    return search;
}

void quest_search_free(QuestSearch *search)
{
    g_hash_table_unref(search->endings);
    g_free(search->visits);
    g_free(search);
}
