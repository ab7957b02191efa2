#include "document.h"

#include <glib/gi18n.h>

#include "core/files/files.h"
#include "core/files/folder-saving.h"
#include "core/files/level-file.h"
#include "core/files/set-limits.h"
#include "history.h"

struct Document {
    GFile *file;
    char *stamp;
    GError *refusal;
    LevelSet *saved; /* NULL if what the file holds is not known */
    History *history;
};

static Document *document_new(const LevelSet *set, GFile *file)
{
    Document *document = g_new0(Document, 1);

    document->file = file ? g_object_ref(file) : NULL;
    document->history = history_new(set);
    return document;
}

static char *stamp_of(GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}

static gboolean saves_as_folder(const Document *document, GFile *file)
{
    const LevelSet *set = document_set(document);

    return level_set_needs_folder(set) ||
           (set->game->format->holds_one_level && file && file_is_folder(file));
}

static char *find_stamp(const Document *document, GBytes *on_disk)
{
    if (!document->file || built_in_set_for(document->file) || file_is_zip(document->file))
        return NULL;
    if (saves_as_folder(document, document->file))
        return level_folder_stamp(document->file);
    return on_disk ? stamp_of(on_disk) : NULL;
}

static void mark_saved(Document *document, GBytes *on_disk)
{
    g_clear_pointer(&document->saved, level_set_unref);
    document->saved = level_set_ref(document_set(document));
    g_free(document->stamp);
    document->stamp = find_stamp(document, on_disk);
}

Document *document_open(GFile *file, Problems *problems)
{
    g_autofree char *title = level_file_title(file);
    g_autoptr(LevelSet) set = level_set_load(file, title, problems);

    if (!set)
        return NULL;

    Document *document = document_new(set, file);

    mark_saved(document, set->text ? text_bytes(set->text) : NULL);
    return document;
}

Document *document_new_blank(const Game *game)
{
    g_autoptr(LevelSet) set = level_set_new(game);
    g_autoptr(Level) level = level_new_blank(game);

    level_set_append(set, level);

    Document *document = document_new(set, NULL);

    mark_saved(document, NULL);
    return document;
}

Document *document_recover(const LevelSet *set, guint index, GFile *file, const char *stamp)
{
    Document *document = document_new(set, file);

    document->stamp = file ? g_strdup(stamp) : NULL;
    history_go_to(document->history, index);
    return document;
}

static void copy_origin(Document *to, const Document *from)
{
    g_set_object(&to->file, from->file);
    g_clear_pointer(&to->saved, level_set_unref);
    to->saved = from->saved ? level_set_ref(from->saved) : NULL;
    g_free(to->stamp);
    to->stamp = g_strdup(from->stamp);
}

Document *document_snapshot(const Document *document)
{
    Document *snapshot = document_new(document_set(document), NULL);

    copy_origin(snapshot, document);
    history_go_to(snapshot->history, document_index(document));
    return snapshot;
}

void document_free(Document *document)
{
    g_clear_error(&document->refusal);
    g_clear_object(&document->file);
    g_clear_pointer(&document->saved, level_set_unref);
    g_free(document->stamp);
    history_free(document->history);
    g_free(document);
}

GFile *document_file(const Document *document)
{
    return document->file;
}

char *document_title(const Document *document)
{
    return document->file ? level_file_title(document->file) : g_strdup(_("Untitled"));
}

const LevelSet *document_set(const Document *document)
{
    return history_set(document->history);
}

guint document_index(const Document *document)
{
    return history_index(document->history);
}

const Level *document_level(const Document *document)
{
    return level_set_get(document_set(document), document_index(document));
}

void document_go_to(Document *document, guint index)
{
    g_return_if_fail(index < level_set_count(document_set(document)));
    history_go_to(document->history, index);
}

void document_commit(Document *document, const LevelSet *set, guint index)
{
    if (!level_set_equal(set, document_set(document)))
        history_add(document->history, set, index);
}

/* A folder can gather more than one file could hold. Such a set may still be edited. */
gboolean document_check_set(const Document *document, const LevelSet *set, GError **error)
{
    g_autoptr(GError) cause = NULL;

    if (level_set_check_limits(set, &cause) ||
        !level_set_check_limits(document_set(document), NULL))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

static gboolean has_same_texts(const Level *a, const Level *b)
{
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!g_str_equal(a->fields[i], b->fields[i]))
            return FALSE;
    }
    return level_same_properties(a, b);
}

static LevelSet *with_level(const Document *document, const Level *level)
{
    LevelSet *set = level_set_copy(document_set(document));

    level_set_replace(set, document_index(document), level);
    return set;
}

void document_refuse(Document *document, GError *cause)
{
    g_clear_error(&document->refusal);
    document->refusal = cause;
}

GError *document_take_refusal(Document *document)
{
    return g_steal_pointer(&document->refusal);
}

void document_commit_checked(Document *document, const LevelSet *set)
{
    GError *cause = NULL;

    if (document_check_set(document, set, &cause))
        document_commit(document, set, document_index(document));
    else
        document_refuse(document, cause);
}

/* No limit is on squares, so a stroke pays for no check. */
void document_commit_level(Document *document, const Level *level)
{
    g_autoptr(LevelSet) set = with_level(document, level);

    if (has_same_texts(level, document_level(document)))
        document_commit(document, set, document_index(document));
    else
        document_commit_checked(document, set);
}

void document_name_step(Document *document, const LevelSet *before, const char *name)
{
    if (document_set(document) != before)
        history_name_step(document->history, name);
}

const char *document_undo_name(const Document *document)
{
    return history_undo_name(document->history);
}

const char *document_redo_name(const Document *document)
{
    return history_redo_name(document->history);
}

gboolean document_can_undo(const Document *document)
{
    return history_can_undo(document->history);
}

gboolean document_can_redo(const Document *document)
{
    return history_can_redo(document->history);
}

void document_undo(Document *document)
{
    history_undo(document->history);
}

void document_redo(Document *document)
{
    history_redo(document->history);
}

gboolean document_is_modified(const Document *document)
{
    return !document->saved || !level_set_equal(document->saved, document_set(document));
}

const char *document_stamp(const Document *document)
{
    return document->stamp;
}

/* By contents, since a file's time can stay the same through a change, or change without one. */
gboolean document_has_changed_on_disk(const Document *document)
{
    if (!document->stamp || !g_file_query_exists(document->file, NULL))
        return FALSE;

    g_autoptr(GBytes) bytes = file_read(document->file, NULL);
    g_autofree char *stamp = bytes ? stamp_of(bytes) : level_folder_stamp(document->file);

    return g_strcmp0(stamp, document->stamp) != 0;
}

static gboolean save_as_folder(Document *document, GFile *folder, GError **error)
{
    if (!(document->file && g_file_equal(folder, document->file)) &&
        !level_folder_is_empty(folder)) {
        g_set_error_literal(
            error, G_IO_ERROR, G_IO_ERROR_NOT_EMPTY,
            _("these levels need a folder of their own, and that one is not empty"));
        return FALSE;
    }

    g_autoptr(LevelSet) named = level_folder_save(folder, document_set(document), error);

    if (!named)
        return FALSE;
    history_replace(document->history, named);
    g_set_object(&document->file, folder);
    mark_saved(document, NULL);
    return TRUE;
}

gboolean document_save(Document *document, GFile *file, GError **error)
{
    if (saves_as_folder(document, file))
        return save_as_folder(document, file, error);

    if (file_is_zip(file)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("that is a zip file, and all else in it would be lost"));
        return FALSE;
    }

    g_autoptr(GBytes) bytes = level_set_to_bytes(document_set(document));

    if (!level_bytes_check_readable(bytes, error) || !file_write(file, bytes, error))
        return FALSE;
    g_set_object(&document->file, file);
    mark_saved(document, bytes);
    return TRUE;
}

void document_adopt_saved(Document *document, const Document *snapshot)
{
    /* Saving a folder gives its new levels their files' names. */
    if (level_set_equal(document_set(document), document_set(snapshot)))
        history_replace(document->history, document_set(snapshot));
    copy_origin(document, snapshot);
}

void document_revert(Document *document, const Document *reopened)
{
    g_return_if_fail(document_set(reopened)->game == document_set(document)->game);
    history_add(document->history, document_set(reopened), document_index(document));
    history_name_step(document->history, _("Revert"));
    copy_origin(document, reopened);
}
