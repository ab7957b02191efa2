/*
 * The files in our own formats: a line with the format's name and version, then a key file.
 * docs/formats.md describes each.
 */
#pragma once

#include <gio/gio.h>

#define RECORD_ERROR record_error_quark()
GQuark record_error_quark(void);

typedef enum {
    RECORD_ERROR_DAMAGED,
    RECORD_ERROR_TOO_NEW,
} RecordError;

typedef struct {
    const char *name;
    guint version;
} RecordFormat;

GKeyFile *record_parse(const RecordFormat *format, GBytes *bytes, GError **error);
GBytes *record_to_bytes(const RecordFormat *format, GKeyFile *keys);

/*
 * Reads one of the app's own files. A missing one is empty. A damaged one is renamed, never
 * deleted, and the error says where it went. One from a newer version is left alone.
 */
GKeyFile *record_load(const RecordFormat *format, const char *path, GError **error);

/* Renames a damaged file, and adds to the error where it went. */
void record_set_aside(const char *path, GError **error);

/* These replace the file atomically, making its folder if need be. */
gboolean record_write(const char *path, GBytes *bytes, GError **error);
gboolean record_save(const RecordFormat *format, const char *path, GKeyFile *keys, GError **error);

/* Keeps other programs out between reading a record and writing it back. It makes the folder. */
typedef int FolderLock;

FolderLock record_lock_folder(const char *folder);
void record_unlock_folder(FolderLock lock);

G_DEFINE_AUTO_CLEANUP_FREE_FUNC(FolderLock, record_unlock_folder, -1)
