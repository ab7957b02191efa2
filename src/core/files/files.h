/*
 * Reading and writing whole files safely.
 *
 * These block, and any thread may call them. They borrow their arguments, and the caller owns what
 * they return.
 */
#pragma once

#include <gio/gio.h>

#define FILE_MAX_SIZE ((gsize)16 * 1024 * 1024)

/* Refuses at once anything but an ordinary file of at most FILE_MAX_SIZE. */
GBytes *file_read(GFile *file, GError **error);

/* For a file that Kyebox wrote for itself, which may be larger. */
GBytes *file_read_large(GFile *file, GError **error);

/* Atomic: after a failure or a crash the old file is whole. A link is followed, not replaced. The
 * permissions are kept, and the owner and group where that is allowed. */
gboolean file_write(GFile *file, GBytes *bytes, GError **error);

/* Finds before long work what can be known to make file_write fail. */
gboolean file_check_writable(GFile *file, GError **error);

gboolean file_is_folder(GFile *file);

/* NULL if it has none that the user would know, as when a sandbox is lent the file alone. */
GFile *file_folder(GFile *file);

/* The file's name without its folder, as UTF-8. */
char *file_display_name(GFile *file);
