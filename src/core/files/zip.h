/*
 * The files in a zip file, unpacked in memory. libarchive is loaded when the first one is met.
 *
 * Any thread may call these. They borrow their arguments, and the caller owns what they return.
 */
#pragma once

#include <gio/gio.h>

#define ZIP_EXTENSION "zip"

typedef struct {
    char *name;      /* its path in the zip, as UTF-8; only for showing and sorting */
    GBytes *bytes;   /* NULL if it can't be unpacked */
    char *complaint; /* and then why not */
} ZipMember;

/* The first few bytes are enough. */
gboolean bytes_are_zip(GBytes *bytes);

/* A copy of the name, less any ".zip". */
char *without_zip_extension(const char *name);

/* An array of ZipMember, of the ordinary files. Together they may come to 16 MiB. */
GPtrArray *zip_unpack(GBytes *bytes, GError **error);
