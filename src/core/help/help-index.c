#include "help-index.h"

#include <glib/gi18n.h>
#include <string.h>

static void free_entry(gpointer data)
{
    HelpEntry *entry = data;

    g_free(entry->title);
    g_free(entry->text);
    g_free(entry);
}

static char *without_markup(const char *cell)
{
    g_autoptr(GArray) spans = help_spans(cell);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < spans->len; i++)
        g_string_append(text, g_array_index(spans, HelpSpan, i).text);
    return g_string_free(text, FALSE);
}

static char *key_for_label(const char *label)
{
    return g_strconcat("\"", label, "\"", NULL);
}

/* A label is written in English, since the controls may be in a language that the help is not. */
static char *translate_key(const char *key)
{
    gsize length = strlen(key);

    if (length < 3 || key[0] != '"')
        return g_strdup(key);

    g_autofree char *label = g_strndup(key + 1, length - 2);

    return key_for_label(_(label));
}

/* A row's text is its last cell, and a heading's is the paragraph under it. */
static void add_block(HelpIndex *index, const HelpTopic *topic, guint place)
{
    const HelpBlock *block = help_topic_block(topic, place);
    gboolean is_heading = block->type == HELP_HEADING && place + 1 < topic->blocks->len;
    GStrv cells = help_topic_block(topic, place + is_heading)->cells;

    for (char **key = block->keys; key && *key; key++) {
        HelpEntry entry = {without_markup(block->cells[0]),
                           without_markup(cells[g_strv_length(cells) - 1])};

        g_hash_table_insert(index, translate_key(*key), g_memdup2(&entry, sizeof entry));
    }
}

HelpIndex *help_index_new(const Help *help)
{
    HelpIndex *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);

    for (guint i = 0; i < help->len; i++) {
        const HelpTopic *topic = help->pdata[i];

        for (guint place = 0; place < topic->blocks->len; place++)
            add_block(index, topic, place);
    }
    return index;
}

const HelpEntry *help_index_find(HelpIndex *index, const char *key)
{
    return key ? g_hash_table_lookup(index, key) : NULL;
}

const HelpEntry *help_index_find_label(HelpIndex *index, const char *label)
{
    g_autofree char *key = label ? key_for_label(label) : NULL;

    return help_index_find(index, key);
}
