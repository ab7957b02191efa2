/*
 * Changes to several files of one folder, made all together or not at all.
 *
 * A hidden journal lists the changes before any is made. Every new file is then written under a
 * hidden name, and only renames follow, which can be undone on a full disk. Renaming the journal
 * commits them. Whoever finds a journal that a crash left undoes what it lists.
 *
 * These block, and a transaction belongs to one thread. They borrow their arguments.
 */
#pragma once

#include <gio/gio.h>

typedef struct Transaction Transaction;

Transaction *transaction_new(GFile *folder);
void transaction_free(Transaction *transaction);

/* The file is kept, with ~ after its name. */
void transaction_set_aside(Transaction *transaction, const char *name);

/* As file_write would. It may take the name of a file that was set aside earlier. */
void transaction_write(Transaction *transaction, const char *name, GBytes *bytes);

/* Makes the folder if need be. After a failure it is as it was. Call this once. */
gboolean transaction_commit(Transaction *transaction, GError **error);

/* Call before reading a folder. It does nothing unless there is a journal. */
gboolean transaction_recover(GFile *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transaction, transaction_free)
