#include "files.h"

#include <glib/gi18n.h>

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
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, NULL, error);

    if (!info)
        return FALSE;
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

char *file_display_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    return g_filename_display_name(name ? name : "");
}
