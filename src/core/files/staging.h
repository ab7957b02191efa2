/*
 * The steps of replacing a local file safely: the new contents are written beside it under a hidden
 * name, and then renamed.
 *
 * These block, and any thread may call them. They borrow their arguments, and the caller owns what
 * they return. An error's message is a clause for the user, which never names a temporary file.
 */
#pragma once

#include <gio/gio.h>

/* Where a chain of symbolic links ends, whether or not there is a file there. */
char *path_follow_links(const char *path);

/* A hidden name in the same folder. */
char *path_beside(const char *path, const char *tag);

/* A link that leads nowhere exists too. */
gboolean path_exists(const char *path);

/* Fails if something is there that is read-only, or is not an ordinary file. */
gboolean path_check_replaceable(const char *path, GError **error);

/*
 * Makes a file and flushes it to the disk, or leaves none. It gets the permissions of `model`, if
 * there is such a file, and its owner and group as far as that is allowed. `model` may be NULL.
 */
gboolean path_create(const char *path, GBytes *bytes, const char *model, GError **error);

gboolean path_rename(const char *from, const char *to, GError **error);

/* Flushes a folder's names to the disk, where the file system can. */
void path_sync_folder(const char *folder);

/* Sets the error from errno, and returns FALSE. */
gboolean path_fail(GError **error);
