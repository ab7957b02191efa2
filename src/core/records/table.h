/* Rows of text under headings, which the shell can show or export without knowing what they say. */
#pragma once

#include <glib.h>

typedef struct {
    GPtrArray *rows;   /* of GPtrArray of text; the first holds the headings */
    guint name_column; /* the one that holds users' words, where the others hold figures */
} Table;

Table *table_new(guint name_column);
void table_free(Table *table);
void table_start_row(Table *table);
void table_add(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A row may stop short, and the rest of it is empty. */
const char *table_get(const Table *table, guint row, guint column);

static inline guint table_column_count(const Table *table)
{
    return ((GPtrArray *)g_ptr_array_index(table->rows, 0))->len;
}

/* As CSV, in which no cell can be taken by a spreadsheet for a formula. */
GBytes *table_to_csv(const Table *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)
