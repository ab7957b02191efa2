#include "transaction.h"

#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"
#include "staging.h"
#include "versioned-keyfile.h"

#define OPEN_JOURNAL ".kyebox-saving"
#define COMMITTED_JOURNAL ".kyebox-saved"

static const KeyFileFormat format = {"kyebox-journal", 1};

/* What happens to one name in the folder. */
typedef struct {
    /* As in the journal. */
    char *id; /* a UUID, for its hidden files */
    char *name;
    char *aside_name; /* NULL unless the old file is to be kept */
    char *checksum;   /* of the new contents; NULL if there are none */
    gboolean existed;

    GBytes *bytes;
    char *target, *staged, *backup; /* paths */
} Step;

struct Transaction {
    char *folder; /* NULL if it has no path */
    GPtrArray *steps;
    GHashTable *steps_by_name;
    GHashTable *aside_names;
};

static void step_free(gpointer data)
{
    Step *step = data;

    g_free(step->id);
    g_free(step->name);
    g_free(step->aside_name);
    g_free(step->checksum);
    g_clear_pointer(&step->bytes, g_bytes_unref);
    g_free(step->target);
    g_free(step->staged);
    g_free(step->backup);
    g_free(step);
}

/* The hidden files are beside the one that a link leads to, which may be on another disk. */
static void locate(Step *step, const char *folder)
{
    g_autofree char *path = g_build_filename(folder, step->name, NULL);
    g_autofree char *old_tag = g_strconcat(step->id, "-old", NULL);

    step->target = step->aside_name ? g_strdup(path) : path_follow_links(path);
    step->staged = path_beside(step->target, step->id);
    step->backup = step->aside_name ? g_build_filename(folder, step->aside_name, NULL)
                                    : path_beside(step->target, old_tag);
}

static gboolean check_step(const Step *step, GError **error)
{
    return step->aside_name || path_check_replaceable(step->target, error);
}

static gboolean stage_step(const Step *step, GError **error)
{
    return !step->bytes ||
           path_create(step->staged, step->bytes, step->aside_name ? NULL : step->target, error);
}

/* A second name for the old file means that the first is never missing. Not every disk has them. */
static gboolean apply_step(const Step *step, GError **error)
{
    gboolean is_backed_up =
        !step->existed || (!step->aside_name && link(step->target, step->backup) == 0);

    return (is_backed_up || path_rename(step->target, step->backup, error)) &&
           (!step->bytes || path_rename(step->staged, step->target, error));
}

static gboolean holds_new_contents(const Step *step)
{
    g_autoptr(GFile) file = g_file_new_for_path(step->target);
    g_autoptr(GBytes) bytes = step->checksum ? file_read(file, NULL) : NULL;
    g_autofree char *sum = bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : NULL;

    return sum && g_str_equal(sum, step->checksum);
}

static void remove_hidden_files(const Step *step)
{
    unlink(step->staged);
    if (!step->aside_name)
        unlink(step->backup);
}

/* It may be repeated. A file that somebody has changed since the crash is left as they made it. */
static gboolean undo_step(const Step *step, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, step->name, NULL);

    if (!step->existed) {
        if (g_str_equal(path, step->target) && holds_new_contents(step) && unlink(path) != 0)
            return path_fail(error);
    } else if (path_exists(step->backup) &&
               (!path_exists(step->target) || holds_new_contents(step)) &&
               !path_rename(step->backup, step->target, error)) {
        return FALSE;
    }
    remove_hidden_files(step);
    return TRUE;
}

static gboolean undo_steps(const GPtrArray *steps, const char *folder, GError **error)
{
    for (guint i = steps->len; i-- > 0;) {
        if (!undo_step(steps->pdata[i], folder, error))
            return FALSE;
    }
    return TRUE;
}

/* The journal */

static void put_name(GKeyFile *keys, const char *group, const char *key, const char *name)
{
    g_autofree char *escaped = name ? g_uri_escape_string(name, NULL, FALSE) : NULL;

    if (escaped)
        g_key_file_set_string(keys, group, key, escaped);
}

/* A journal may have come with somebody else's folder, so it can name nothing outside that. */
static char *get_name(GKeyFile *keys, const char *group, const char *key)
{
    g_autofree char *escaped = g_key_file_get_string(keys, group, key, NULL);
    g_autofree char *name = g_uri_unescape_string(escaped, NULL);

    return name && *name && *name != '.' && !strchr(name, '/') ? g_steal_pointer(&name) : NULL;
}

static gboolean write_journal(const GPtrArray *steps, const char *path, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();

    for (guint i = 0; i < steps->len; i++) {
        const Step *step = steps->pdata[i];

        put_name(keys, step->id, "name", step->name);
        put_name(keys, step->id, "aside", step->aside_name);
        g_key_file_set_boolean(keys, step->id, "existed", step->existed);
        put_name(keys, step->id, "checksum", step->checksum);
    }

    g_autoptr(GBytes) bytes = keyfile_to_bytes(&format, keys);

    return path_create(path, bytes, NULL, error);
}

/* One that is damaged has no steps: it was cut short before any was taken. */
static GPtrArray *read_journal(const char *folder, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = file_read(file, &cause);
    g_autoptr(GKeyFile) keys = bytes ? keyfile_parse(&format, bytes, &cause) : NULL;

    if (!keys && !g_error_matches(cause, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }

    g_auto(GStrv) ids = keys ? g_key_file_get_groups(keys, NULL) : NULL;
    GPtrArray *steps = g_ptr_array_new_with_free_func(step_free);

    for (char **id = ids; id && *id; id++) {
        g_autofree char *name = get_name(keys, *id, "name");

        if (!name || !g_uuid_string_is_valid(*id))
            continue;

        Step *step = g_new(Step, 1);

        *step = (Step){g_strdup(*id), g_steal_pointer(&name), get_name(keys, *id, "aside"),
                       get_name(keys, *id, "checksum"),
                       g_key_file_get_boolean(keys, *id, "existed", NULL)};
        locate(step, folder);
        g_ptr_array_add(steps, step);
    }
    return steps;
}

static void close_journal(const GPtrArray *steps, const char *folder, const char *path)
{
    for (guint i = 0; i < steps->len; i++)
        remove_hidden_files(steps->pdata[i]);
    path_sync_folder(folder);
    unlink(path);
}

/* The caller holds the lock, so a journal can only be that of a save that died. */
static gboolean recover(const char *folder, GError **error)
{
    g_autofree char *open = g_build_filename(folder, OPEN_JOURNAL, NULL);
    g_autofree char *committed = g_build_filename(folder, COMMITTED_JOURNAL, NULL);
    g_autoptr(GPtrArray) done = read_journal(folder, committed, NULL);

    if (done)
        close_journal(done, folder, committed);
    if (!path_exists(open))
        return TRUE;

    g_autoptr(GPtrArray) steps = read_journal(folder, open, error);

    if (!steps || !undo_steps(steps, folder, error)) {
        g_prefix_error(error, _("an earlier save was cut short, and can't be undone: "));
        return FALSE;
    }
    close_journal(steps, folder, open);
    return TRUE;
}

gboolean transaction_recover(GFile *folder, GError **error)
{
    const char *path = g_file_peek_path(folder);

    if (!path)
        return TRUE;

    g_autofree char *open = g_build_filename(path, OPEN_JOURNAL, NULL);
    g_autofree char *committed = g_build_filename(path, COMMITTED_JOURNAL, NULL);

    if (!path_exists(open) && !path_exists(committed))
        return TRUE;

    FolderLock lock = folder_lock(path);
    gboolean is_whole = recover(path, error);

    folder_unlock(lock);
    return is_whole;
}

/* Making one */

Transaction *transaction_new(GFile *folder)
{
    Transaction *transaction = g_new(Transaction, 1);

    *transaction = (Transaction){g_file_get_path(folder), g_ptr_array_new_with_free_func(step_free),
                                 g_hash_table_new(g_str_hash, g_str_equal),
                                 g_hash_table_new(g_str_hash, g_str_equal)};
    return transaction;
}

void transaction_free(Transaction *transaction)
{
    g_free(transaction->folder);
    g_hash_table_unref(transaction->steps_by_name);
    g_hash_table_unref(transaction->aside_names);
    g_ptr_array_unref(transaction->steps);
    g_free(transaction);
}

static Step *step_for(Transaction *transaction, const char *name)
{
    Step *step = g_hash_table_lookup(transaction->steps_by_name, name);

    if (step)
        return step;
    step = g_new(Step, 1);
    *step = (Step){g_uuid_string_random(), g_strdup(name)};
    g_ptr_array_add(transaction->steps, step);
    g_hash_table_insert(transaction->steps_by_name, step->name, step);
    return step;
}

void transaction_set_aside(Transaction *transaction, const char *name)
{
    GString *aside = g_string_new(name);
    g_autofree char *path = NULL;

    while (!path || path_exists(path) ||
           g_hash_table_contains(transaction->aside_names, aside->str)) {
        g_free(path);
        path = g_strdup_printf("%s/%s", transaction->folder ? transaction->folder : "",
                               g_string_append_c(aside, '~')->str);
    }
    g_hash_table_add(transaction->aside_names, aside->str);
    step_for(transaction, name)->aside_name = g_string_free(aside, FALSE);
}

void transaction_write(Transaction *transaction, const char *name, GBytes *bytes)
{
    Step *step = step_for(transaction, name);

    step->bytes = g_bytes_ref(bytes);
    step->checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}

static gboolean for_each_step(const GPtrArray *steps, gboolean (*take)(const Step *, GError **),
                              GError **error)
{
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = steps->pdata[i];

        if (!take(step, error)) {
            g_autofree char *shown = g_filename_display_name(step->name);

            g_prefix_error(error, _("for “%s”, "), shown);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean run(const GPtrArray *steps, const char *folder, GError **error)
{
    g_autofree char *open = g_build_filename(folder, OPEN_JOURNAL, NULL);
    g_autofree char *committed = g_build_filename(folder, COMMITTED_JOURNAL, NULL);

    for (guint i = 0; i < steps->len; i++) {
        Step *step = steps->pdata[i];

        locate(step, folder);
        step->existed = path_exists(step->target);
    }
    if (!for_each_step(steps, check_step, error) || !write_journal(steps, open, error))
        return FALSE;
    path_sync_folder(folder);
    if (for_each_step(steps, stage_step, error) && for_each_step(steps, apply_step, error)) {
        path_sync_folder(folder);
        if (path_rename(open, committed, error)) {
            path_sync_folder(folder);
            close_journal(steps, folder, committed);
            return TRUE;
        }
    }
    if (undo_steps(steps, folder, NULL)) /* or else the next reader tries again */
        close_journal(steps, folder, open);
    return FALSE;
}

gboolean transaction_commit(Transaction *transaction, GError **error)
{
    const char *folder = transaction->folder;

    if (!folder) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("a folder can be saved only on a disk or a mounted share"));
        return FALSE;
    }

    gboolean is_new = !g_file_test(folder, G_FILE_TEST_IS_DIR);

    if (is_new && path_exists(folder)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY,
                            _("something that is not a folder has that name"));
        return FALSE;
    }
    if (is_new && mkdir(folder, 0777) != 0)
        return path_fail(error);

    FolderLock lock = folder_lock(folder);
    gboolean is_done = recover(folder, error) &&
                       (transaction->steps->len == 0 || run(transaction->steps, folder, error));

    folder_unlock(lock);
    if (is_new && !is_done)
        rmdir(folder);
    return is_done;
}
