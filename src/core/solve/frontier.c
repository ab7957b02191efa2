#include "frontier.h"

enum {
    DOUBLING = 16, /* what `doublings` gives for each */
    COUNTS_PER_SLOT = 8,
    FINEST_DISTANCE = 4,
    BANDS_PER_DOUBLING = 8, /* of distance */
    COST_OF_STALENESS = 4,
    COST_OF_TURNS = 6,
};

/* A member of a skew heap, which needs no memory but its members'. */
typedef struct Link {
    struct Link *left, *right;
    guint64 cost;
} Link;

typedef struct {
    Link link;
    Node *node;
    guint32 first_cost, turns;
} Entry;

typedef struct Group {
    Link link;
    struct Group *next_in_slot;
    guint64 key;
    guint distance, turns;
    gboolean is_queued;
    Link *entries;
} Group;

struct Frontier {
    Store *store;
    Strategy strategy;
    Link *queue;
    gsize slots;
    Group **groups;
    guint8 *feature_counts; /* features that collide share a count, which does little harm */
};

/* Of equal costs, b's comes first, and so the newest. */
static Link *merge(Link *a, Link *b)
{
    Link *root = NULL;
    Link **end = &root;

    while (a && b) {
        Link *least = a->cost < b->cost ? a : b;

        b = least == a ? b : a;
        a = least->right;
        least->right = least->left;
        *end = least;
        end = &least->left;
    }
    *end = a ? a : b;
    return root;
}

static void push(Link **heap, Link *link, guint64 cost)
{
    *link = (Link){.cost = cost};
    *heap = merge(*heap, link);
}

static Link *pop(Link **heap)
{
    Link *least = *heap;

    *heap = merge(least->left, least->right);
    return least;
}

/* Roughly the logarithm of count + 1. */
static guint64 doublings(guint count)
{
    guint64 number = (guint64)count + 1;
    guint64 whole = 63 - __builtin_clzll(number);

    return whole * DOUBLING + (number * DOUBLING >> whole) - DOUBLING;
}

Frontier *frontier_new(Store *store, Strategy strategy, gsize slots)
{
    Frontier *frontier = store_take(store, sizeof *frontier);

    *frontier = (Frontier){.store = store, .strategy = strategy, .slots = slots};
    frontier->groups = store_take(store, slots * sizeof(Group *));
    frontier->feature_counts = store_take(store, slots * COUNTS_PER_SLOT);
    return frontier;
}

static Group *find_group(Frontier *frontier, guint64 stage, guint distance)
{
    guint64 band = doublings(distance / FINEST_DISTANCE) * BANDS_PER_DOUBLING / DOUBLING;
    guint64 key = key_mix(key_mix(1, stage), band);
    Group **slot = &frontier->groups[key & (frontier->slots - 1)];

    while (*slot && (*slot)->key != key)
        slot = &(*slot)->next_in_slot;
    if (!*slot) {
        *slot = store_take(frontier->store, sizeof(Group));
        **slot = (Group){.key = key, .distance = distance};
    }
    return *slot;
}

/* Counts a feature, and returns how often the group had seen it before. */
static guint count_feature(Frontier *frontier, const Group *group, guint16 feature)
{
    gsize slot = (group->key + feature) & (frontier->slots * COUNTS_PER_SLOT - 1);
    guint count = frontier->feature_counts[slot];

    frontier->feature_counts[slot] = MIN(count + 1, G_MAXUINT8);
    return count;
}

static guint count_features(Frontier *frontier, const Group *group, const Appraisal *appraisal)
{
    guint rarest = count_feature(frontier, group, appraisal->place);

    if (frontier->strategy.grouping == GROUP_PLAINLY)
        return rarest;
    for (guint i = 0; i < appraisal->feature_count; i++) {
        guint count = count_feature(frontier, group, appraisal->features[i]);

        rarest = MIN(rarest, count);
    }
    return rarest;
}

static void queue_group(Frontier *frontier, Group *group)
{
    group->is_queued = group->entries != NULL;
    if (group->is_queued)
        push(&frontier->queue, &group->link,
             (guint64)group->distance * DOUBLING +
                 frontier->strategy.impatience * doublings(group->turns));
}

static void queue_entry(Group *group, Entry *entry)
{
    push(&group->entries, &entry->link,
         entry->first_cost + COST_OF_TURNS * doublings(entry->turns));
}

gboolean frontier_add(Frontier *frontier, Node *node, const Appraisal *appraisal)
{
    Grouping grouping = frontier->strategy.grouping;
    guint distance = grouping == GROUP_PLAINLY ? appraisal->plain_distance : appraisal->distance;
    Group *group =
        find_group(frontier, grouping == GROUP_BY_DISTANCE ? 0 : appraisal->stage, distance);
    guint staleness = count_features(frontier, group, appraisal);
    Entry *entry = store_take(frontier->store, sizeof *entry);

    entry->node = node;
    entry->first_cost = distance + COST_OF_STALENESS * doublings(staleness);
    queue_entry(group, entry);
    if (!group->is_queued)
        queue_group(frontier, group);
    return staleness == 0;
}

Node *frontier_choose(Frontier *frontier)
{
    while (frontier->queue) {
        Group *group = (Group *)pop(&frontier->queue);
        Entry *entry = (Entry *)pop(&group->entries);
        gboolean is_spent = entry->node->moves_tried == NODE_SPENT;

        if (!is_spent) {
            entry->turns++;
            group->turns++;
            queue_entry(group, entry);
        }
        queue_group(frontier, group);
        if (!is_spent)
            return entry->node;
    }
    return NULL;
}
