#include "versioned-keyfile.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/model/text.h"
#include "files.h"

G_DEFINE_QUARK(kyebox - keyfile - error, keyfile_error)

static gboolean check_first_line(const KeyFileFormat *format, const Text *text, GError **error)
{
    g_autofree char *line =
        text && text_line_count(text) ? line_to_message(text_line(text, 0)) : g_strdup("");
    gsize length = strlen(format->name);
    guint64 version = 0;

    if (!g_str_has_prefix(line, format->name) || line[length] != ' ' ||
        !g_ascii_string_to_unsigned(line + length + 1, 10, 1, G_MAXUINT64, &version, NULL)) {
        g_set_error(error, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED,
                    _("the first line is not “%s” and a version"), format->name);
        return FALSE;
    }
    if (version > format->version) {
        g_set_error_literal(error, KEYFILE_ERROR, KEYFILE_ERROR_TOO_NEW,
                            _("it was written by a newer version of Kyebox"));
        return FALSE;
    }
    return TRUE;
}

/* GLib stumbles over a value with two bad ones. */
static gboolean check_escapes(const char *line, guint number, GError **error)
{
    for (const char *at = line; (at = strchr(at, '\\')); at += 2) {
        if (!at[1] || !strchr("snrt\\", at[1])) {
            g_set_error(error, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED,
                        _("line %u has a stray backslash"), number);
            return FALSE;
        }
    }
    return TRUE;
}

GKeyFile *keyfile_parse(const KeyFileFormat *format, GBytes *bytes, GError **error)
{
    g_autoptr(Text) text = text_decode(bytes, NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autoptr(GError) cause = NULL;

    if (!check_first_line(format, text, error))
        return NULL;
    for (guint i = 1; i < text_line_count(text); i++) {
        g_autofree char *line = line_to_message(text_line(text, i));

        if (!check_escapes(line, i + 1, error))
            return NULL;
        g_string_append_c(g_string_append(body, line), '\n');
    }
    if (g_key_file_load_from_data(keys, body->str, body->len, G_KEY_FILE_NONE, &cause))
        return g_steal_pointer(&keys);
    g_set_error_literal(error, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED, cause->message);
    return NULL;
}

GBytes *keyfile_to_bytes(const KeyFileFormat *format, GKeyFile *keys)
{
    g_autofree char *body = g_key_file_to_data(keys, NULL, NULL);
    char *contents = g_strdup_printf("%s %u\n\n%s", format->name, format->version, body);

    return g_bytes_new_take(contents, strlen(contents));
}

void keyfile_set_aside(const char *path, GError **error)
{
    g_autofree char *aside = NULL;

    for (int number = 1; !aside || g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%d", path, number);
    }
    if (g_rename(path, aside) == 0) {
        g_autofree char *shown = g_filename_display_name(aside);

        g_prefix_error(error, _("it is damaged, and has been kept as %s: "), shown);
    }
}

GKeyFile *keyfile_load(const KeyFileFormat *format, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = (format->is_large ? file_read_large : file_read)(file, &cause);
    GKeyFile *keys = bytes ? keyfile_parse(format, bytes, &cause) : NULL;

    if (keys)
        return keys;
    if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return g_key_file_new();
    if (g_error_matches(cause, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED))
        keyfile_set_aside(path, &cause);
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
}

gboolean keyfile_write(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);

    if (g_mkdir_with_parents(folder, 0700) != 0) {
        int code = errno;

        g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
        return FALSE;
    }
    return g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                               error);
}

gboolean keyfile_save(const KeyFileFormat *format, const char *path, GKeyFile *keys, GError **error)
{
    g_autoptr(GBytes) bytes = keyfile_to_bytes(format, keys);

    return keyfile_write(path, bytes, error);
}

FolderLock folder_lock(const char *folder)
{
    g_mkdir_with_parents(folder, 0700);

    int lock = open(folder, O_RDONLY | O_CLOEXEC);

    if (lock >= 0)
        flock(lock, LOCK_EX);
    return lock;
}

void folder_unlock(FolderLock lock)
{
    close(lock);
}
