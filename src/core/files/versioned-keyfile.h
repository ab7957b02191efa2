/*
 * The files in our own formats: a line with the format's name and version, then a key file.
 * docs/formats.md describes each.
 *
 * Any thread may call these, and those that take a path block. They borrow their arguments, and the
 * caller owns what they return.
 */
#pragma once

#include <gio/gio.h>

#define KEYFILE_ERROR keyfile_error_quark()
GQuark keyfile_error_quark(void);

typedef enum {
    KEYFILE_ERROR_DAMAGED,
    KEYFILE_ERROR_TOO_NEW,
} KeyFileError;

typedef struct {
    const char *name;
    guint version;
    gboolean is_large; /* it may pass the limit on a level file's size */
} KeyFileFormat;

GKeyFile *keyfile_parse(const KeyFileFormat *format, GBytes *bytes, GError **error);
GBytes *keyfile_to_bytes(const KeyFileFormat *format, GKeyFile *keys);

/*
 * Reads one of the app's own files. A missing one is empty. A damaged one is renamed, never
 * deleted, and the error says where it went. One from a newer version is left alone.
 */
GKeyFile *keyfile_load(const KeyFileFormat *format, const char *path, GError **error);

/* Renames a damaged file, and adds to the error where it went. */
void keyfile_set_aside(const char *path, GError **error);

/* These replace the file atomically, making its folder if need be. */
gboolean keyfile_write(const char *path, GBytes *bytes, GError **error);
gboolean keyfile_save(const KeyFileFormat *format, const char *path, GKeyFile *keys,
                      GError **error);

/* Keeps other programs out between reading a file and writing it back. It makes the folder. */
typedef int FolderLock;

FolderLock folder_lock(const char *folder);
void folder_unlock(FolderLock lock);

G_DEFINE_AUTO_CLEANUP_FREE_FUNC(FolderLock, folder_unlock, -1)
