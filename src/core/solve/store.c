/*
 * A state is packed as the 8-byte words in which it differs from the start. Each chunk of eight
 * words becomes a byte with a bit for each word that differs, followed by those words.
 */
#include "store.h"

#include <string.h>

enum {
    WORD = 8,
    CHUNK = 8 * WORD,
    ROOM_FOR_LINKS = 2048,
    SMALLEST_STORE = 256 * 1024,
};

struct Store {
    const guint8 *start;
    gsize state_size;
    guint8 *block;
    gsize capacity, used;
};

Store *store_new(const Job *job, gsize bytes)
{
    Store *store = g_new0(Store, 1);

    while (bytes > SMALLEST_STORE && !(store->block = g_try_malloc(bytes)))
        bytes /= 2;
    if (!store->block)
        store->block = g_malloc(bytes);
    store->capacity = bytes;
    store->start = (const guint8 *)job->start;
    store->state_size = job->rules->state_size;
    return store;
}

void store_free(Store *store)
{
    g_free(store->block);
    g_free(store);
}

void store_clear(Store *store)
{
    store->used = 0;
}

gsize store_capacity(const Store *store)
{
    return store->capacity;
}

gboolean store_has_room(const Store *store)
{
    gsize largest_node = sizeof(Node) + 2 * store->state_size + TRIAL_MAX_TICKS;

    return store->used + largest_node + ROOM_FOR_LINKS <= store->capacity;
}

static gpointer bump(Store *store, gsize bytes)
{
    guint8 *memory = store->block + store->used;

    store->used += (bytes + 7) & ~(gsize)7;
    g_assert(store->used <= store->capacity);
    return memory;
}

gpointer store_alloc(Store *store, gsize bytes)
{
    return memset(bump(store, bytes), 0, bytes);
}

static gsize pack(const Store *store, const guint8 *state, guint8 *out)
{
    const guint8 *start = store->start;
    gsize tail = store->state_size % CHUNK;
    gsize whole = store->state_size - tail;
    guint8 *end = out;

    for (gsize chunk = 0; chunk < whole; chunk += CHUNK) {
        guint8 *mask = end++;
        guint differing = 0;

        if (memcmp(state + chunk, start + chunk, CHUNK) != 0) {
            for (gsize i = 0, at = chunk; i < CHUNK / WORD; i++, at += WORD) {
                gsize differs = memcmp(state + at, start + at, WORD) != 0;

                memcpy(end, state + at, WORD);
                end += differs * WORD;
                differing |= differs << i;
            }
        }
        *mask = differing;
    }
    memcpy(end, state + whole, tail);
    return end + tail - out;
}

void store_unpack(const Store *store, const Node *node, State *state)
{
    gsize tail = store->state_size % CHUNK;
    gsize whole = store->state_size - tail;
    const guint8 *in = node->bytes;
    guint8 *out = memcpy(state, store->start, whole);

    for (gsize chunk = 0; chunk < whole; chunk += CHUNK) {
        for (guint mask = *in++; mask; mask &= mask - 1, in += WORD)
            memcpy(out + chunk + (gsize)__builtin_ctz(mask) * WORD, in, WORD);
    }
    memcpy(out + whole, in, tail);
}

Node *store_add(Store *store, const Node *parent, const Trial *trial)
{
    Node *node = (Node *)(store->block + store->used);

    *node = (Node){.parent = parent, .input_count = trial->length};
    node->ticks = (parent ? parent->ticks : 0) + trial->length;
    node->packed_size = pack(store, (const guint8 *)trial->state, node->bytes);
    memcpy(node->bytes + node->packed_size, trial->inputs, trial->length);
    return bump(store, sizeof(Node) + node->packed_size + node->input_count);
}

void store_drop(Store *store, Node *node)
{
    store->used = (guint8 *)node - store->block;
}

char *store_trace_inputs(const Node *node, const Trial *trial)
{
    char *inputs = g_malloc0(node->ticks + trial->length + 1);

    memcpy(inputs + node->ticks, trial->inputs, trial->length);
    for (; node; node = node->parent)
        memcpy(inputs + node->ticks - node->input_count, node->bytes + node->packed_size,
               node->input_count);
    return inputs;
}
