/* A Table, with rows made only for what is in view. */
#pragma once

#include <gtk/gtk.h>

#include "core/records/table.h"

/* `name` is for screen readers. */
GtkWidget *kb_table_view_new(const Table *table, const char *name);
