#include "draft.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

#include "core/files/level-file.h"
#include "core/files/versioned-keyfile.h"

#define SUFFIX ".draft"
#define GROUP "draft"

static const KeyFileFormat format = {"kyebox-draft", 1, .is_large = TRUE};

struct Draft {
    char *path;
    char *lock_path; /* the draft itself is replaced at each write, so it can't hold the lock */
    int lock;
};

static Draft *draft_at(const char *folder, const char *name)
{
    Draft *draft = g_new0(Draft, 1);

    draft->path = g_build_filename(folder, name, NULL);
    draft->lock_path = g_strconcat(draft->path, "-lock", NULL);
    draft->lock = -1;
    return draft;
}

Draft *draft_new(const char *folder)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, SUFFIX, NULL);

    return draft_at(folder, name);
}

static gboolean take_lock(Draft *draft)
{
    if (draft->lock >= 0)
        return TRUE;

    g_autofree char *folder = g_path_get_dirname(draft->path);

    g_mkdir_with_parents(folder, 0700);
    draft->lock = open(draft->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (draft->lock >= 0 && flock(draft->lock, LOCK_EX | LOCK_NB) != 0) {
        close(draft->lock);
        draft->lock = -1;
    }
    return draft->lock >= 0;
}

GPtrArray *draft_claim_orphans(const char *folder)
{
    GPtrArray *orphans = g_ptr_array_new_with_free_func((GDestroyNotify)draft_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autoptr(Draft) draft = draft_at(folder, name);

        if (g_str_has_suffix(name, SUFFIX) && take_lock(draft))
            g_ptr_array_add(orphans, g_steal_pointer(&draft));
    }
    return orphans;
}

static char *encode(GBytes *bytes)
{
    return g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* The levels go in as their files' exact bytes, so that encodings and line ends survive. */
static void write_levels(GKeyFile *keys, const LevelSet *set, gboolean is_many_files)
{
    guint count = is_many_files ? level_set_count(set) : 1;
    g_auto(GStrv) contents = g_new0(char *, count + 1);
    g_auto(GStrv) names = g_new0(char *, count + 1);

    for (guint i = 0; i < count; i++) {
        g_autoptr(GBytes) bytes = is_many_files ? level_to_bytes(set, i) : level_set_to_bytes(set);
        const char *name = level_set_get(set, i)->file_name;

        contents[i] = encode(bytes);
        names[i] = g_uri_escape_string(name ? name : "", NULL, FALSE);
    }
    g_key_file_set_string_list(keys, GROUP, "contents", (const char *const *)contents, count);
    g_key_file_set_string_list(keys, GROUP, "names", (const char *const *)names, count);
}

static LevelSet *read_file(const char *encoded, const char *escaped_name)
{
    gsize size = 0;
    guchar *contents = g_base64_decode(encoded, &size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(contents, size);
    LevelSet *set = level_set_parse(bytes, NULL);
    g_autofree char *name = g_uri_unescape_string(escaped_name, "/");

    if (set && name && *name && *name != '.' && !strchr(name, '/'))
        ((Level *)level_set_get(set, 0))->file_name = g_steal_pointer(&name);
    return set;
}

static LevelSet *read_levels(GKeyFile *keys)
{
    gsize count = 0;
    gsize name_count = 0;
    g_auto(GStrv) contents = g_key_file_get_string_list(keys, GROUP, "contents", &count, NULL);
    g_auto(GStrv) names = g_key_file_get_string_list(keys, GROUP, "names", &name_count, NULL);
    g_autoptr(LevelSet) set = NULL;

    for (gsize i = 0; i < count; i++) {
        g_autoptr(LevelSet) part = read_file(contents[i], i < name_count ? names[i] : NULL);

        if (!part || (set && part->game != set->game))
            return NULL;
        if (set)
            level_set_append_all(set, part);
        else
            set = g_steal_pointer(&part);
    }
    return g_steal_pointer(&set);
}

static gboolean try_writing(GKeyFile *keys, const LevelSet *set, gboolean is_many_files,
                            gboolean must_be_exact)
{
    if (!is_many_files && set->game->format->holds_one_level)
        return FALSE;
    write_levels(keys, set, is_many_files);

    g_autoptr(LevelSet) restored = read_levels(keys);

    return restored && restored->game == set->game &&
           (!must_be_exact || level_set_equal(restored, set));
}

/* Levels that one file can't hold as they are, as a folder may gather, go in one by one. */
static gboolean write_restorably(GKeyFile *keys, const LevelSet *set)
{
    return try_writing(keys, set, FALSE, TRUE) || try_writing(keys, set, TRUE, TRUE) ||
           try_writing(keys, set, FALSE, FALSE) || try_writing(keys, set, TRUE, FALSE);
}

gboolean draft_write(Draft *draft, const Document *document, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    GFile *file = document_file(document);
    g_autofree char *uri = file ? g_file_get_uri(file) : NULL;

    if (uri)
        g_key_file_set_string(keys, GROUP, "file", uri);
    if (document_stamp(document))
        g_key_file_set_string(keys, GROUP, "stamp", document_stamp(document));
    g_key_file_set_uint64(keys, GROUP, "level", document_index(document) + 1);
    if (!write_restorably(keys, document_set(document))) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("the levels would not open again as they are now"));
        return FALSE;
    }
    take_lock(draft);
    return keyfile_save(&format, draft->path, keys, error);
}

void draft_discard(Draft *draft)
{
    if (draft->lock >= 0)
        g_unlink(draft->path);
}

Document *draft_recover(Draft *draft, GError **error)
{
    g_autoptr(GKeyFile) keys = keyfile_load(&format, draft->path, error);

    if (!keys)
        return NULL;

    g_autoptr(LevelSet) set = read_levels(keys);
    g_autofree char *uri = g_key_file_get_string(keys, GROUP, "file", NULL);
    g_autofree char *stamp = g_key_file_get_string(keys, GROUP, "stamp", NULL);
    g_autoptr(GFile) file = uri ? g_file_new_for_uri(uri) : NULL;

    if (set)
        return document_recover(set, g_key_file_get_uint64(keys, GROUP, "level", NULL) - 1, file,
                                stamp);
    g_set_error_literal(error, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED, _("it holds no levels"));
    keyfile_set_aside(draft->path, error);
    return NULL;
}

void draft_free(Draft *draft)
{
    if (draft->lock >= 0) {
        g_unlink(draft->lock_path);
        close(draft->lock);
    }
    g_free(draft->path);
    g_free(draft->lock_path);
    g_free(draft);
}
