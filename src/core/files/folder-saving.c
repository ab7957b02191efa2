#include "folder-saving.h"

#include <glib/gi18n.h>
#include <limits.h>
#include <string.h>

#include "files.h"
#include "level-file.h"
#include "level-folder.h"
#include "set-limits.h"
#include "transaction.h"

char *level_folder_stamp(GFile *folder)
{
    g_autoptr(GPtrArray) names = level_folder_list(folder, FALSE, NULL);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(folder, names->pdata[i]);
        g_autoptr(GBytes) bytes = file_read(file, NULL);

        if (!bytes && file_is_something_else(file)) /* as a large video is */
            continue;
        if (!bytes)
            return NULL;
        g_checksum_update(sum, names->pdata[i], (gssize)strlen(names->pdata[i]) + 1);
        g_checksum_update(sum, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    }
    return names ? g_strdup(g_checksum_get_string(sum)) : NULL;
}

gboolean level_folder_is_empty(GFile *folder)
{
    g_autoptr(GPtrArray) names = level_folder_list(folder, TRUE, NULL);

    return !names || names->len == 0;
}

static const char *next_file_name(const LevelSet *set, guint index)
{
    while (++index < level_set_count(set)) {
        if (level_set_get(set, index)->file_name)
            return level_set_get(set, index)->file_name;
    }
    return NULL;
}

static gboolean sorts_between(const char *before, const char *name, const char *after)
{
    return strcmp(before, name) < 0 && (!after || strcmp(name, after) < 0);
}

/* Part of the name before, and then its own: "castle_02-moat" follows "castle". */
static char *name_after_stem(const char *before, const char *plain, const char *after)
{
    const char *extension = strrchr(before, '.');

    for (const char *end = before + 1; *before && end <= before + strlen(before); end++) {
        if (*end != '_' && *end != '\0' && end != extension)
            continue;

        g_autofree char *name = g_strdup_printf("%.*s_%s", (int)(end - before), before, plain);

        if (sorts_between(before, name, after))
            return g_steal_pointer(&name);
    }
    return NULL;
}

/* The last resort. Each character of padding sorts before a neighbour that has one fewer. */
static char *pad_name(const char *before, char padding, const char *extension, const char *after)
{
    GString *name = g_string_new(before);

    do
        g_string_append_c(name, padding);
    while (after && g_str_has_prefix(after, name->str));
    g_string_append_printf(name, "0.%s", extension);
    return g_string_free(name, FALSE);
}

/* Its number and name if that keeps the order, or else its neighbour's with something added. */
static char *invent_file_name(const LevelSet *set, guint index)
{
    const char *before = index > 0 ? level_set_get(set, index - 1)->file_name : "";
    const char *after = next_file_name(set, index);
    g_autofree char *plain = level_file_name(set, index, set->game->extension);

    if (sorts_between(before, plain, after))
        return g_steal_pointer(&plain);

    g_autofree char *joined = name_after_stem(before, plain, after);

    if (joined)
        return g_steal_pointer(&joined);

    g_autofree char *padded = pad_name(before, '+', set->game->extension, after);

    return sorts_between(before, padded, after)
               ? g_steal_pointer(&padded)
               : pad_name(before, ' ', set->game->extension, after);
}

static LevelSet *name_files(const LevelSet *set)
{
    LevelSet *named = level_set_copy(set);

    g_clear_pointer(&named->text, text_unref);
    for (guint i = 0; i < level_set_count(named); i++) {
        if (level_set_get(named, i)->file_name)
            continue;

        g_autoptr(Level) level = level_copy(level_set_get(named, i));

        level->file_name = invent_file_name(named, i);
        level_set_replace(named, i, level);
    }
    return named;
}

static gboolean set_aside_the_rest(Transaction *transaction, GFile *folder, const LevelSet *set,
                                   GError **error)
{
    g_autoptr(GPtrArray) present = level_folder_list(folder, FALSE, error);
    g_autoptr(GHashTable) kept = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < level_set_count(set); i++) {
        if (level_set_get(set, i)->file_name)
            g_hash_table_add(kept, level_set_get(set, i)->file_name);
    }
    for (guint i = 0; present && i < present->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(folder, present->pdata[i]);

        if (!g_hash_table_contains(kept, present->pdata[i]) && !file_is_something_else(file))
            transaction_set_aside(transaction, present->pdata[i]);
    }
    return present != NULL;
}

/* A new level's name may be that of a file that has just been set aside, or of no level at all. */
static gboolean write_if_changed(Transaction *transaction, GFile *folder, const LevelSet *set,
                                 guint index, gboolean is_new, GError **error)
{
    const char *name = level_set_get(set, index)->file_name;
    g_autoptr(GFile) file = g_file_get_child(folder, name);
    g_autoptr(GBytes) old = is_new ? NULL : file_read(file, NULL);
    g_autoptr(GBytes) bytes = level_to_bytes(set, index);

    if (old && g_bytes_equal(old, bytes))
        return TRUE;
    if (!level_bytes_check_readable(bytes, error)) {
        g_autofree char *shown = file_display_name(file);

        g_prefix_error(error, _("for “%s”, "), shown);
        return FALSE;
    }
    if (file_is_something_else(file))
        transaction_set_aside(transaction, name);
    transaction_write(transaction, name, bytes);
    return TRUE;
}

LevelSet *level_folder_save(GFile *folder, const LevelSet *set, GError **error)
{
    g_autoptr(LevelSet) named = name_files(set);
    g_autoptr(Transaction) transaction = transaction_new(folder);

    if (file_is_folder(folder) && !set_aside_the_rest(transaction, folder, set, error))
        return NULL;
    for (guint i = 0; i < level_set_count(named); i++) {
        gboolean is_new = !level_set_get(set, i)->file_name;

        if (!write_if_changed(transaction, folder, named, i, is_new, error))
            return NULL;
    }
    return transaction_commit(transaction, error) ? g_steal_pointer(&named) : NULL;
}

const char *level_folder_name_fault(const char *name)
{
    if (!*name)
        return _("The folder needs a name.");
    if (strchr(name, '/') || *name == '.' || g_str_has_suffix(name, "~"))
        return _("The name can't contain “/”, begin with “.” or end with “~”.");
    return strlen(name) > NAME_MAX ? _("The name is too long.") : NULL;
}
