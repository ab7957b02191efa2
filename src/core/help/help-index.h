/* The help's rows by the keys of the controls that they explain, as plain text for balloons.
 * docs/help.md gives the keys. An index owns its entries, and does not need the help afterwards. */
#pragma once

#include "help-text.h"

typedef struct {
    char *title, *text;
} HelpEntry;

typedef GHashTable HelpIndex;

HelpIndex *help_index_new(const Help *help);

/* These return NULL if there is none. The label is as shown: translated, with its mnemonic. */
const HelpEntry *help_index_find(HelpIndex *index, const char *key);
const HelpEntry *help_index_find_label(HelpIndex *index, const char *label);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HelpIndex, g_hash_table_unref)
