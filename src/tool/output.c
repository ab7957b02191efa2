#include "output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/files/files.h"
#include "core/files/level-file.h"

#define NO_STREAM (-1)

static gboolean is_open_as(const char *path, int descriptor)
{
    struct stat named, opened;

    return stat(path, &named) == 0 && fstat(descriptor, &opened) == 0 &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

static int find_named_stream(const char *path)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    guint64 number = 0;

    if (g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout"))
        return STDOUT_FILENO;
    if (g_str_equal(path, "/dev/stderr"))
        return STDERR_FILENO;
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        if (g_str_has_prefix(path, folders[i]) &&
            g_ascii_string_to_unsigned(path + strlen(folders[i]), 10, 0, G_MAXINT, &number, NULL))
            return (int)number;
    }
    return NO_STREAM;
}

/* To replace the file that a stream goes to would lose what is in it, such as the rest of a log. */
static int find_stream(const char *path)
{
    int stream = find_named_stream(path);

    if (stream == NO_STREAM && is_open_as(path, STDOUT_FILENO))
        return STDOUT_FILENO;
    if (stream == NO_STREAM && is_open_as(path, STDERR_FILENO))
        return STDERR_FILENO;
    return stream;
}

gboolean output_is_stream(const char *path)
{
    return find_stream(path) != NO_STREAM;
}

gboolean output_is_stdout(const char *path)
{
    return find_stream(path) == STDOUT_FILENO;
}

Status output_fail(const char *path, const char *cause)
{
    return tool_complain(STATUS_NO, _("could not write %s: %s"), path, cause);
}

static Status check(const char *path, gboolean may_replace_levels)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;

    if (find_named_stream(path) != NO_STREAM ||
        ((may_replace_levels || file_check_holds_no_levels(file, &error)) &&
         (output_is_stream(path) || file_check_writable(file, &error))))
        return STATUS_YES;
    return output_fail(path, error->message);
}

Status output_check(const char *path)
{
    return check(path, FALSE);
}

Status output_check_for_levels(const char *path, const Game *game, guint most_replaced)
{
    if (find_named_stream(path) != NO_STREAM)
        return STATUS_YES;

    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(Reading) old = level_file_read(file);

    return check(path,
                 old.set && old.set->game == game && level_set_count(old.set) <= most_replaced);
}

static gboolean write_stream(int descriptor, GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    int copy = fflush(NULL) == 0 ? dup(descriptor) : -1;
    FILE *stream = copy >= 0 ? fdopen(copy, "w") : NULL;

    if (!stream)
        return FALSE;

    gboolean is_written = fwrite(data, 1, size, stream) == size;

    return fclose(stream) == 0 && is_written;
}

Status output_write(const char *path, GBytes *bytes)
{
    if (output_is_stream(path))
        return write_stream(find_stream(path), bytes) ? STATUS_YES
                                                      : output_fail(path, g_strerror(errno));

    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;

    return file_write(file, bytes, &error) ? STATUS_YES : output_fail(path, error->message);
}
