#include "files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define MAX_FILE_SIZE ((gsize)16 * 1024 * 1024)
#define CHUNK_SIZE ((gsize)64 * 1024)

static gboolean check_size(gsize size, GError **error)
{
    if (size > MAX_FILE_SIZE)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                            _("the file is larger than the limit of 16 MiB"));
    return size <= MAX_FILE_SIZE;
}

/* Opening a pipe would wait for ever, and a device may never end. */
static gboolean check_ordinary(GFile *file, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, NULL, &cause);

    if (!info) {
        if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
            g_set_error_literal(error, cause->domain, cause->code, _("there is no such file"));
        else
            g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    switch (g_file_info_get_file_type(info)) {
    case G_FILE_TYPE_DIRECTORY:
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY,
                            _("this is a folder, not a file"));
        return FALSE;
    case G_FILE_TYPE_SPECIAL:
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                            _("this is a device or a pipe, not an ordinary file"));
        return FALSE;
    default:
        return check_size(g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                          error);
    }
}

GBytes *file_read(GFile *file, GError **error)
{
    if (!check_ordinary(file, error))
        return NULL;

    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    g_autoptr(GByteArray) contents = g_byte_array_new();

    /* The size is checked as we go, too: a file can grow, and some report none. */
    while (stream && check_size(contents->len, error)) {
        guint8 chunk[CHUNK_SIZE];
        gssize got = g_input_stream_read(G_INPUT_STREAM(stream), chunk, CHUNK_SIZE, NULL, error);

        if (got < 0)
            break;
        if (got == 0)
            return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
        g_byte_array_append(contents, chunk, (guint)got);
    }
    return NULL;
}

static gboolean check_writable(const char *path, const GStatBuf *status, GError **error)
{
    const char *cause = NULL;

    /* Renaming over it would work, so the file's own permissions have to be checked. */
    if (!S_ISREG(status->st_mode))
        cause = _("something that is not an ordinary file has that name");
    else if (!(status->st_mode & 0222) || g_access(path, W_OK) != 0)
        cause = _("the file is read-only");
    if (cause)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, cause);
    return !cause;
}

/* GLib's own messages speak of a temporary file that the user has never heard of. */
static const char *explain_failure(const GError *error)
{
    switch (error->code) {
    case G_FILE_ERROR_NOSPC:
        return _("the disk is full");
    case G_FILE_ERROR_NOENT:
    case G_FILE_ERROR_NOTDIR:
        return _("its folder does not exist");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
        return _("its folder is read-only");
    default:
        return error->message;
    }
}

/* Not g_file_replace, which writes in place when it meets a link or can't make a second file. */
static gboolean write_local(const char *named, GBytes *bytes, GError **error)
{
    g_autofree char *resolved = realpath(named, NULL);
    const char *path = resolved ? resolved : named;
    g_autoptr(GError) cause = NULL;
    GStatBuf old;
    gboolean exists = g_stat(path, &old) == 0;

    if (exists && !check_writable(path, &old, error))
        return FALSE;
    if (!g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                  (gssize)g_bytes_get_size(bytes),
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  exists ? old.st_mode & 0777 : 0666, &cause)) {
        g_set_error_literal(error, cause->domain, cause->code, explain_failure(cause));
        return FALSE;
    }
    if (exists)
        g_chmod(path, old.st_mode & 0777); /* which the umask may have trimmed */
    return TRUE;
}

gboolean file_write(GFile *file, GBytes *bytes, GError **error)
{
    if (!check_size(g_bytes_get_size(bytes), error))
        return FALSE;
    if (g_file_is_native(file))
        return write_local(g_file_peek_path(file), bytes, error);
    return g_file_replace_contents(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                   NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
}

gboolean file_is_folder(GFile *file)
{
    return g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
}

/* The document portal shows each file in a made-up folder, where no other can be saved. */
static gboolean is_lent_by_portal(GFile *file)
{
    g_autoptr(GFile) usual = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);
    g_autoptr(GFile) in_flatpak = g_file_new_for_path("/run/flatpak/doc");

    return g_file_has_prefix(file, usual) || g_file_has_prefix(file, in_flatpak);
}

GFile *file_folder(GFile *file)
{
    return is_lent_by_portal(file) ? NULL : g_file_get_parent(file);
}

char *file_display_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    return g_filename_display_name(name ? name : "");
}
