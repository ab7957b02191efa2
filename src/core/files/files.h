/*
 * Reading and writing whole files safely.
 *
 * These block, and any thread may call them. They borrow their arguments, and the caller owns what
 * they return.
 */
#pragma once

#include <gio/gio.h>

/* Refuses at once anything but an ordinary file of at most 16 MiB. */
GBytes *file_read(GFile *file, GError **error);

/* Atomic: after a failure or a crash the old file is whole. A link is followed, not replaced. */
gboolean file_write(GFile *file, GBytes *bytes, GError **error);

gboolean file_is_folder(GFile *file);

/* NULL if it has none that the user would know, as when a sandbox is lent the file alone. */
GFile *file_folder(GFile *file);

/* The file's name without its folder, as UTF-8. */
char *file_display_name(GFile *file);
