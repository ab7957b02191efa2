#include "frontier.h"

enum {
    LOG2_SCALE = 16, /* scaled_log2() is in sixteenths */
    COUNTS_PER_SLOT = 8,
    NARROWEST_BAND = 4,
    BANDS_PER_DOUBLING = 8, /* of the heuristic */
    TIMES_SEEN_WEIGHT = 4,
    NODE_VISIT_WEIGHT = 6,
};

/* A member of an intrusive skew heap. The lowest priority comes first. */
typedef struct HeapLink {
    struct HeapLink *left, *right;
    guint64 priority;
} HeapLink;

typedef struct {
    HeapLink link;
    Node *node;
    guint32 base_priority, visits;
} Entry;

typedef struct Bucket {
    HeapLink link;
    struct Bucket *next_in_slot;
    guint64 key;
    guint heuristic, visits;
    gboolean is_queued;
    HeapLink *entries;
} Bucket;

struct Frontier {
    Store *store;
    Strategy strategy;
    HeapLink *queue;
    gsize slots;
    Bucket **buckets;
    guint8 *feature_counts; /* features that collide share a count, which does little harm */
};

/* On a tie b comes first, and so the newest. */
static HeapLink *merge(HeapLink *a, HeapLink *b)
{
    HeapLink *root = NULL;
    HeapLink **end = &root;

    while (a && b) {
        HeapLink *least = a->priority < b->priority ? a : b;

        b = least == a ? b : a;
        a = least->right;
        least->right = least->left;
        *end = least;
        end = &least->left;
    }
    *end = a ? a : b;
    return root;
}

static void push(HeapLink **heap, HeapLink *link, guint64 priority)
{
    *link = (HeapLink){.priority = priority};
    *heap = merge(*heap, link);
}

static HeapLink *pop(HeapLink **heap)
{
    HeapLink *least = *heap;

    *heap = merge(least->left, least->right);
    return least;
}

/* Roughly LOG2_SCALE * log2(count + 1). */
static guint64 scaled_log2(guint count)
{
    guint64 number = (guint64)count + 1;
    guint64 whole = 63 - __builtin_clzll(number);

    return whole * LOG2_SCALE + (number * LOG2_SCALE >> whole) - LOG2_SCALE;
}

Frontier *frontier_new(Store *store, Strategy strategy, gsize slots)
{
    Frontier *frontier = store_alloc(store, sizeof *frontier);

    *frontier = (Frontier){.store = store, .strategy = strategy, .slots = slots};
    frontier->buckets = store_alloc(store, slots * sizeof(Bucket *));
    frontier->feature_counts = store_alloc(store, slots * COUNTS_PER_SLOT);
    return frontier;
}

static Bucket *find_bucket(Frontier *frontier, guint64 partition, guint heuristic)
{
    guint64 band = scaled_log2(heuristic / NARROWEST_BAND) * BANDS_PER_DOUBLING / LOG2_SCALE;
    guint64 key = key_mix(key_mix(1, partition), band);
    Bucket **slot = &frontier->buckets[key & (frontier->slots - 1)];

    while (*slot && (*slot)->key != key)
        slot = &(*slot)->next_in_slot;
    if (!*slot) {
        *slot = store_alloc(frontier->store, sizeof(Bucket));
        **slot = (Bucket){.key = key, .heuristic = heuristic};
    }
    return *slot;
}

/* Counts a feature, and returns how often the bucket had seen it before. */
static guint count_feature(Frontier *frontier, const Bucket *bucket, guint16 feature)
{
    gsize slot = (bucket->key + feature) & (frontier->slots * COUNTS_PER_SLOT - 1);
    guint count = frontier->feature_counts[slot];

    frontier->feature_counts[slot] = MIN(count + 1, G_MAXUINT8);
    return count;
}

/* Count-based novelty: counts a node's features, and returns how often the rarest had been seen. */
static guint count_features(Frontier *frontier, const Bucket *bucket, const Evaluation *evaluation)
{
    guint rarest = count_feature(frontier, bucket, evaluation->player_feature);

    if (frontier->strategy.bucketing == BUCKET_BY_SIMPLE_HEURISTIC)
        return rarest;
    for (guint i = 0; i < evaluation->feature_count; i++) {
        guint count = count_feature(frontier, bucket, evaluation->features[i]);

        rarest = MIN(rarest, count);
    }
    return rarest;
}

static void queue_bucket(Frontier *frontier, Bucket *bucket)
{
    bucket->is_queued = bucket->entries != NULL;
    if (bucket->is_queued)
        push(&frontier->queue, &bucket->link,
             (guint64)bucket->heuristic * LOG2_SCALE +
                 frontier->strategy.visit_weight * scaled_log2(bucket->visits));
}

static void queue_entry(Bucket *bucket, Entry *entry)
{
    push(&bucket->entries, &entry->link,
         entry->base_priority + NODE_VISIT_WEIGHT * scaled_log2(entry->visits));
}

gboolean frontier_add(Frontier *frontier, Node *node, const Evaluation *evaluation)
{
    Bucketing bucketing = frontier->strategy.bucketing;
    guint heuristic = bucketing == BUCKET_BY_SIMPLE_HEURISTIC ? evaluation->simple_heuristic
                                                              : evaluation->heuristic;
    Bucket *bucket = find_bucket(
        frontier, bucketing == BUCKET_BY_HEURISTIC ? 0 : evaluation->partition, heuristic);
    guint times_seen = count_features(frontier, bucket, evaluation);
    Entry *entry = store_alloc(frontier->store, sizeof *entry);

    entry->node = node;
    entry->base_priority = heuristic + TIMES_SEEN_WEIGHT * scaled_log2(times_seen);
    queue_entry(bucket, entry);
    if (!bucket->is_queued)
        queue_bucket(frontier, bucket);
    return times_seen == 0;
}

Node *frontier_choose(Frontier *frontier)
{
    while (frontier->queue) {
        Bucket *bucket = (Bucket *)pop(&frontier->queue);
        Entry *entry = (Entry *)pop(&bucket->entries);
        gboolean is_fully_expanded = entry->node->moves_tried == NODE_FULLY_EXPANDED;

        if (!is_fully_expanded) {
            entry->visits++;
            bucket->visits++;
            queue_entry(bucket, entry);
        }
        queue_bucket(frontier, bucket);
        if (!is_fully_expanded)
            return entry->node;
    }
    return NULL;
}
