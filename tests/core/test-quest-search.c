/* The search takes short cuts. Here it must agree with trying every move from every pixel. */
#include "games/quest/deeds.h"
#include "games/quest/rules.h"
#include "games/quest/script.h"
#include "games/quest/search.h"
#include "quests.h"

#define ROOMS 2
#define PICK(rand, ...) pick(rand, (const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    QuestState state;
    gboolean can_end;
    GSList *sources; /* the nodes that lead to it */
} Node;

typedef struct {
    GPtrArray *nodes;
    GHashTable *by_key;
    GHashTable *endings;
} Graph;

static const char *pick(GRand *rand, const char *const *words)
{
    return words[g_rand_int_range(rand, 0, (int)g_strv_length((char **)words))];
}

static const char *pick_condition(GRand *rand)
{
    return PICK(rand, "", "", "", "", "if f", "unless f", "if a", "unless b");
}

/* A passage from top to bottom, two pixels wide, which keeps the pixels few. */
static void append_room(GString *sketch, GRand *rand, int room)
{
    g_string_append_printf(sketch,
                           "room %c\nstart 0,20\n@collision # 2,0 79,49\nexit %s to %c %s\n",
                           'A' + room, room ? "top" : "bottom", 'B' - room, pick_condition(rand));
    for (int i = 0; i < 3; i++) {
        int x = g_rand_int_range(rand, 0, 3);
        int y = g_rand_int_range(rand, 0, QUEST_HEIGHT);
        const char *shown = PICK(rand, "shown", "shown", "hidden");
        const char *manner =
            PICK(rand, "", "blocking foot", "blocking whole",
                 "blocking foot path 0,-14 travels sent", "path 0,14 travels sent");

        g_string_append_printf(sketch, "prop %c at %d,%d %s as 3x6 %s %s\n", 'p' + i, x, y, shown,
                               manner, pick_condition(rand));
        y = g_rand_int_range(rand, 0, QUEST_HEIGHT);
        g_string_append_printf(sketch, "@collision %c %d,%d 1,%d\n", "23#"[i], i == 2 || x, y, y);
    }
    for (int i = 0; i < 12; i++) {
        const char *trigger =
            PICK(rand, "2", "3", "enter", "touch p", "touch q", "look r", "look *", "use a on p",
                 "use * on q", "use b on *", "use b on r", "use * on *", "reply x", "reply y");
        const char *action = PICK(rand, "give a", "give b", "take a", "set f", "clear f", "hide p",
                                  "show q", "show r", "send p", "ride q", "say s",
                                  "ask s reply x or y", "go A at 1,5", "go B at 0,40");

        g_string_append_printf(sketch, "on %s %s %s\n", trigger, i ? action : "end",
                               pick_condition(rand));
    }
}

static void free_node(gpointer node)
{
    g_slist_free(((Node *)node)->sources);
    g_free(node);
}

static GBytes *key_of(const QuestState *state)
{
    guint64 key[] = {
        state->facts.words[0],        state->props.shown.words[0],
        state->props.hidden.words[0], state->props.sent.words[0],
        (guintptr)state->question,    state->room * QUEST_PIXELS + quest_index(state->feet),
        quest_is_busy(state),         state->outcome};

    return g_bytes_new(key, sizeof key);
}

static void arrive(Graph *graph, Node *from, QuestState state)
{
    quest_run_script(&state);
    for (int i = 0; i < 100 && quest_is_busy(&state) && !state.is_asking; i++)
        quest_step(&state, INPUT_BUTTON);

    g_autoptr(GBytes) key = key_of(&state);
    Node *node = g_hash_table_lookup(graph->by_key, key);

    if (state.outcome == OUTCOME_WON)
        g_hash_table_add(graph->endings,
                         &state.story->rooms[state.script.room].rules[state.script.next - 1]);
    if (!node) {
        node = g_memdup2(&(Node){state}, sizeof *node);
        g_ptr_array_add(graph->nodes, node);
        g_hash_table_insert(graph->by_key, g_steal_pointer(&key), node);
    }
    if (from && from != node)
        node->sources = g_slist_prepend(node->sources, from);
}

static void try_moves(Graph *graph, Node *from)
{
    QuestOptions verbs, targets;

    for (const char *input = "12346789"; *input; input++) {
        QuestState state = from->state;

        state.strides = 1; /* so that walking into a prop touches it */
        quest_step(&state, *input);
        arrive(graph, from, state);
    }
    quest_list_verbs(&from->state, &verbs);
    quest_list_targets(&from->state, &targets);
    for (int i = targets.count; i < verbs.count * targets.count; i++) {
        QuestState state = from->state;

        quest_do(&state, (Deed){verbs.ids[i / targets.count], targets.ids[i % targets.count]});
        arrive(graph, from, state);
    }
}

static void explore(Graph *graph, const QuestStory *story)
{
    QuestState state;

    quest_start(&state, story, 0);
    arrive(graph, NULL, state);
    for (guint i = 0; i < graph->nodes->len; i++) {
        Node *from = graph->nodes->pdata[i];

        for (int reply = 0; from->state.is_asking && reply < 2; reply++) {
            state = from->state;
            quest_give_reply(&state, reply);
            arrive(graph, from, state);
        }
        if (!quest_is_busy(&from->state) && from->state.outcome == OUTCOME_PLAYING)
            try_moves(graph, from);
    }
}

static void work_back(const Graph *graph)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new();

    for (guint i = 0; i < graph->nodes->len; i++) {
        if (((Node *)graph->nodes->pdata[i])->state.outcome == OUTCOME_WON)
            g_ptr_array_add(queue, graph->nodes->pdata[i]);
    }
    for (guint i = 0; i < queue->len; i++) {
        Node *node = queue->pdata[i];

        for (GSList *link = node->sources; link && !node->can_end; link = link->next)
            g_ptr_array_add(queue, link->data);
        node->can_end = TRUE;
    }
}

static gboolean has_trap(const Graph *graph, guint room)
{
    for (guint i = 0; i < graph->nodes->len; i++) {
        const Node *node = graph->nodes->pdata[i];

        for (GSList *link = node->sources; link && !node->can_end; link = link->next) {
            if (((Node *)link->data)->can_end && ((Node *)link->data)->state.room == room)
                return TRUE;
        }
    }
    return FALSE;
}

/* Returns whether it has a trap. */
static gboolean compare(const char *sketch)
{
    g_autoptr(LevelSet) set = quest_set(sketch);
    const QuestSearch *search = quest_story_search(quest_story_of(set));
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func(free_node);
    g_autoptr(GHashTable) endings = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_key =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Graph graph = {nodes, by_key, endings};

    explore(&graph, quest_story_of(set));
    work_back(&graph);
    g_assert_true(search->is_complete);
    if (g_hash_table_size(search->endings) != g_hash_table_size(endings))
        g_error("the endings differ in:\n%s", sketch);
    for (guint room = 0; room < ROOMS; room++) {
        if (search->visits[room].has_trap != has_trap(&graph, room))
            g_error("the traps differ in room %u of:\n%s", room + 1, sketch);
    }
    return search->visits[0].has_trap || search->visits[1].has_trap;
}

static void test_every_move_from_every_pixel(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int stories = g_test_slow() ? 5000 : 100;
    int traps = 0;

    for (int i = 0; i < stories; i++) {
        g_autoptr(GString) sketch = g_string_new(QUEST_2);

        for (int room = 0; room < ROOMS; room++)
            append_room(sketch, rand, room);
        traps += compare(sketch->str);
    }
    g_test_message("%d of %d can strand the player", traps, stories);
    g_assert_cmpint(traps, >, 5);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/every-move-from-every-pixel", test_every_move_from_every_pixel);
    return g_test_run();
}
