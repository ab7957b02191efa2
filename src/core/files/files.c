#include "files.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "staging.h"

#define CHUNK_SIZE ((gsize)64 * 1024)

static gboolean check_size(guint64 size, gsize limit, GError **error)
{
    if (size > limit)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                            _("the file is larger than the limit of 16 MiB"));
    return size <= limit;
}

/* Opening a pipe would wait for ever, and a device may never end. */
static gboolean check_ordinary(GFile *file, gsize limit, GError **error)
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
                          limit, error);
    }
}

static GBytes *read_at_most(GFile *file, gsize limit, GError **error)
{
    if (!check_ordinary(file, limit, error))
        return NULL;

    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    g_autoptr(GByteArray) contents = g_byte_array_new();

    /* The size is checked as we go, too: a file can grow, and some report none. */
    while (stream && check_size(contents->len, limit, error)) {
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

GBytes *file_read(GFile *file, GError **error)
{
    return read_at_most(file, FILE_MAX_SIZE, error);
}

GBytes *file_read_large(GFile *file, GError **error)
{
    return read_at_most(file, G_MAXINT, error);
}

gboolean file_check_writable(GFile *file, GError **error)
{
    if (!g_file_is_native(file))
        return TRUE;

    g_autofree char *path = path_follow_links(g_file_peek_path(file));
    g_autofree char *folder = g_path_get_dirname(path);

    return path_check_replaceable(path, error) && (access(folder, W_OK) == 0 || path_fail(error));
}

/*
 * Not g_file_replace, which writes in place when it meets a link or can't make a second file; nor
 * g_file_set_contents, which drops the owner, and whose temporary file could be read as a level.
 */
static gboolean write_local(const char *named, GBytes *bytes, GError **error)
{
    g_autofree char *path = path_follow_links(named);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *staged = path_beside(path, id);

    if (!path_check_replaceable(path, error) || !path_create(staged, bytes, path, error))
        return FALSE;
    if (!path_rename(staged, path, error)) {
        unlink(staged);
        return FALSE;
    }
    path_sync_folder(folder);
    return TRUE;
}

gboolean file_write(GFile *file, GBytes *bytes, GError **error)
{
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
