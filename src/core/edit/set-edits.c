#include "set-edits.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/files/level-file.h"
#include "core/model/game-limits.h"

static Level *redirect(const Level *level, const char *old_name, const char *new_name)
{
    g_autofree char *old_key = level_name_key(old_name);
    Level *copy = level_copy(level);

    for (guint i = 0; i < copy->properties->len; i++) {
        Property *property = level_property(copy, i);

        for (int field = 0; property->schema->fields[field].label; field++) {
            g_autofree char *key = level_name_key(property->values[field]);

            if (property->schema->fields[field].type == PROPERTY_LEVEL && g_str_equal(key, old_key))
                property_set(property, field, new_name);
        }
    }
    return copy;
}

/* What led to the level by its old name still leads to it. */
static void commit_renamed(Document *document, const Level *renamed)
{
    g_autoptr(LevelSet) set = level_set_copy(document_set(document));

    level_set_replace(set, document_index(document), renamed);
    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Level) level = redirect(
            level_set_get(set, i), level_name(document_level(document)), level_name(renamed));

        level_set_replace(set, i, level);
    }
    document_commit(document, set, document_index(document));
}

void edit_text(Document *document, Field field, const char *text)
{
    g_autoptr(Level) level = level_copy(document_level(document));
    char *(*tidy_name)(const char *) = game_limits(document_set(document)->game)->tidy_name;
    g_autofree char *tidy = field == FIELD_NAME && tidy_name ? tidy_name(text) : g_strdup(text);

    level_write_field(level, field, tidy);
    if (field == FIELD_NAME && document_set(document)->game->story)
        commit_renamed(document, level);
    else
        document_commit_level(document, level);
}

gboolean level_set_can_take(const LevelSet *set, guint kept, const LevelSet *more, GError **error)
{
    if (more->game != set->game) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("levels for %s can't join a set for %s"), _(more->game->name),
                    _(set->game->name));
        return FALSE;
    }
    if (game_limits(set->game)->most_levels &&
        kept + level_set_count(more) > game_limits(set->game)->most_levels) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("there would be more levels than the limit of %u"),
                    game_limits(set->game)->most_levels);
        return FALSE;
    }
    if (kept + level_set_count(more) > LEVEL_SET_MAX_LEVELS) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("there would be more levels than the limit of 10,000"));
        return FALSE;
    }
    return TRUE;
}

static gboolean splice(Document *document, gboolean replaces, const LevelSet *more, GError **error)
{
    g_autoptr(LevelSet) set = level_set_copy(document_set(document));
    guint index = document_index(document) + !replaces;

    if (replaces)
        level_set_remove(set, index);
    if (!level_set_can_take(set, level_set_count(set), more, error))
        return FALSE;
    for (guint i = 0; i < level_set_count(more); i++) {
        g_autoptr(Level) level = level_copy(level_set_get(more, i));

        g_clear_pointer(&level->file_name, g_free); /* which was its name in another folder */
        level_set_insert(set, index + i, level);
    }
    document_commit(document, set, index);
    return TRUE;
}

gboolean edit_insert_levels(Document *document, const LevelSet *more, GError **error)
{
    return splice(document, FALSE, more, error);
}

gboolean edit_paste_levels(Document *document, const LevelSet *more, GError **error)
{
    g_autoptr(Level) field = level_new_blank(document_set(document)->game);

    return splice(document, level_same_board(field, document_level(document)), more, error);
}

/* Names are passwords, so a new level gets the first number that makes its name its own. */
static void make_name_unique(Level *level, const LevelSet *set)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *stem = g_strdup(level_name(level));
    char *last_word = strrchr(stem, ' ');

    if (last_word && strspn(last_word, " 0123456789") == strlen(last_word))
        *last_word = '\0';
    for (guint i = 0; i < level_set_count(set); i++)
        g_hash_table_add(taken, level_name_key(level_name(level_set_get(set, i))));
    for (guint number = 2; !g_hash_table_add(taken, level_name_key(level_name(level))); number++) {
        g_autofree char *name = g_strdup_printf("%s %u", stem, number);

        level_write_field(level, FIELD_NAME, name);
    }
}

static gboolean insert_new(Document *document, Level *level, GError **error)
{
    g_autoptr(LevelSet) one = level_set_new(document_set(document)->game);

    make_name_unique(level, document_set(document));
    level_set_append(one, level);
    return edit_insert_levels(document, one, error);
}

gboolean edit_add_level(Document *document, GError **error)
{
    g_autoptr(Level) level = level_new_blank(document_set(document)->game);

    return insert_new(document, level, error);
}

gboolean edit_duplicate_level(Document *document, GError **error)
{
    g_autoptr(Level) level = level_copy(document_level(document));

    level_forget_origin(level);
    return insert_new(document, level, error);
}

void edit_delete_level(Document *document)
{
    g_autoptr(LevelSet) set = level_set_copy(document_set(document));

    level_set_remove(set, document_index(document));
    if (level_set_count(set) > 0)
        document_commit(document, set, document_index(document));
}

void edit_move_level(Document *document, guint from, guint to)
{
    g_autoptr(LevelSet) set = level_set_copy(document_set(document));

    if (set->game->format->holds_one_level || from >= level_set_count(set) ||
        to >= level_set_count(set))
        return;
    level_set_remove(set, from);
    level_set_insert(set, to, level_set_get(document_set(document), from));
    document_commit(document, set, to);
}
