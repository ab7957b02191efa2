#include "zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <gmodule.h>
#include <string.h>

#include "core/model/text.h"

#define LIBRARY "libarchive.so.13"
#define MAX_UNPACKED_SIZE ((gsize)16 * 1024 * 1024)
#define CHUNK_SIZE (64 * 1024)

/* Linking would load it, and the dozen libraries that it needs, at every start. */
#define EACH_FUNCTION(DO)                                                                          \
    DO(entry_filetype)                                                                             \
    DO(entry_is_encrypted)                                                                         \
    DO(entry_pathname)                                                                             \
    DO(error_string)                                                                               \
    DO(read_data)                                                                                  \
    DO(read_free)                                                                                  \
    DO(read_new)                                                                                   \
    DO(read_next_header)                                                                           \
    DO(read_open_memory)                                                                           \
    DO(read_support_format_zip)
#define DECLARE(name) __typeof__(archive_##name) *(name);
#define LOOK_UP(name) &&g_module_symbol(module, "archive_" #name, (gpointer *)&library.name)

static struct {
    EACH_FUNCTION(DECLARE)
} library;

static gpointer load_library(gpointer data)
{
    GModule *module = g_module_open(LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

    return module EACH_FUNCTION(LOOK_UP) ? module : NULL;
}

gboolean bytes_are_zip(GBytes *bytes)
{
    /* A file, the end of an empty zip, and two marks of a zip that was meant for several disks. */
    static const char *const signatures[] = {"PK\3\4", "PK\5\6", "PK\7\10", "PK00PK"};
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    for (gsize i = 0; i < G_N_ELEMENTS(signatures); i++) {
        if (size >= strlen(signatures[i]) &&
            memcmp(data, signatures[i], strlen(signatures[i])) == 0)
            return TRUE;
    }
    return FALSE;
}

char *without_zip_extension(const char *name)
{
    const char *dot = strrchr(name, '.');

    return dot && g_ascii_strcasecmp(dot + 1, ZIP_EXTENSION) == 0 ? g_strndup(name, dot - name)
                                                                  : g_strdup(name);
}

static void free_member(gpointer data)
{
    ZipMember *member = data;

    g_free(member->name);
    g_clear_pointer(&member->bytes, g_bytes_unref);
    g_free(member->complaint);
    g_free(member);
}

static char *make_showable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "?", -1);

    return text_to_message(valid);
}

/* libarchive's own words name a method of packing that it lacks. */
static char *explain_failure(struct archive *zip, struct archive_entry *entry)
{
    g_autofree char *cause = make_showable(library.error_string(zip));

    if (library.entry_is_encrypted(entry))
        return g_strdup(_("this file is locked with a password"));
    return g_strdup_printf(_("this file can’t be unpacked: %s"), cause);
}

/* Stops once the total is over the limit. The sizes that a zip declares are not trusted. */
static ZipMember *unpack_member(struct archive *zip, struct archive_entry *entry, gsize *total)
{
    ZipMember *member = g_new0(ZipMember, 1);
    g_autoptr(GByteArray) contents = g_byte_array_new();
    guint8 chunk[CHUNK_SIZE];
    la_ssize_t got = 0;

    member->name = make_showable(library.entry_pathname(entry));
    while (*total <= MAX_UNPACKED_SIZE && (got = library.read_data(zip, chunk, sizeof chunk)) > 0) {
        g_byte_array_append(contents, chunk, (guint)got);
        *total += got;
    }
    if (got < 0)
        member->complaint = explain_failure(zip, entry);
    else
        member->bytes = g_byte_array_free_to_bytes(g_steal_pointer(&contents));
    return member;
}

static GPtrArray *unpack_all(struct archive *zip, GBytes *bytes, GError **error)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func(free_member);
    struct archive_entry *entry = NULL;
    gsize total = 0;
    int status =
        library.read_open_memory(zip, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    while (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
        status = library.read_next_header(zip, &entry);
        if ((status == ARCHIVE_OK || status == ARCHIVE_WARN) &&
            library.entry_filetype(entry) == AE_IFREG)
            g_ptr_array_add(members, unpack_member(zip, entry, &total));
        if (total > MAX_UNPACKED_SIZE) {
            g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                                _("unpacked, the zip file is larger than the limit of 16 MiB"));
            return NULL;
        }
    }
    if (status == ARCHIVE_EOF)
        return g_steal_pointer(&members);

    g_autofree char *cause = make_showable(library.error_string(zip));

    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("the zip file is damaged: %s"),
                cause);
    return NULL;
}

GPtrArray *zip_unpack(GBytes *bytes, GError **error)
{
    static GOnce loading = G_ONCE_INIT;

    if (!g_once(&loading, load_library, NULL)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                    _("opening a zip file needs %s, which is not installed"), LIBRARY);
        return NULL;
    }

    struct archive *zip = library.read_new();

    library.read_support_format_zip(zip);

    GPtrArray *members = unpack_all(zip, bytes, error);

    library.read_free(zip);
    return members;
}
