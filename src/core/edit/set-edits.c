#include "set-edits.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/files/level-file.h"
#include "core/files/set-limits.h"
#include "core/model/game-limits.h"

/* Whatever leads to the old name leads to the new one. Returns whether anything did. */
static gboolean redirect(LevelSet *set, const char *old_name, const char *new_name)
{
    g_autofree char *old_key = level_name_key(old_name);
    gboolean is_found = FALSE;

    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);
        g_autoptr(Level) copy = NULL;

        for (guint j = 0; j < level->properties->len; j++) {
            const Property *property = level_property(level, j);

            for (int field = 0; property->schema->fields[field].label; field++) {
                g_autofree char *key = property->schema->fields[field].type == PROPERTY_LEVEL
                                           ? level_name_key(property->values[field])
                                           : NULL;

                if (g_strcmp0(key, old_key) != 0)
                    continue;
                copy = copy ? copy : level_copy(level);
                property_set(level_property(copy, j), field, new_name);
            }
        }
        if (copy)
            level_set_replace(set, i, copy);
        is_found |= copy != NULL;
    }
    return is_found;
}

/* Of several levels with one name, the name leads to the first. */
static gboolean owns_name(const LevelSet *set, guint index)
{
    guint first = 0;

    return level_set_find(set, level_name(level_set_get(set, index)), &first) && first == index;
}

/* What led to the level by its old name still leads to it. Returns whether anything did. */
static gboolean rename_level(LevelSet *set, guint index, const Level *renamed)
{
    g_autofree char *old_name = g_strdup(level_name(level_set_get(set, index)));
    gboolean was_owner = owns_name(set, index);

    level_set_replace(set, index, renamed);
    return was_owner && redirect(set, old_name, level_name(renamed));
}

static gboolean is_led_to(const LevelSet *set, const char *name)
{
    g_autoptr(LevelSet) trial = level_set_copy(set);

    return redirect(trial, name, name);
}

/* A name that another level has is refused if either would take over the ways to the other. */
static void commit_renamed(Document *document, const Level *renamed)
{
    const LevelSet *old = document_set(document);
    g_autoptr(LevelSet) set = level_set_copy(old);
    guint index = document_index(document);
    guint namesake = index;
    gboolean has_ways = rename_level(set, index, renamed);

    level_set_find(old, level_name(renamed), &namesake);
    if (namesake < index ? has_ways : namesake > index && is_led_to(old, level_name(renamed)))
        document_refuse(document, g_error_new_literal(G_IO_ERROR, G_IO_ERROR_EXISTS,
                                                      _("that name is taken, and exits and doors "
                                                        "would lead to the wrong one of the two")));
    else
        document_commit_checked(document, set);
}

void edit_texts(Document *document, const char *const texts[FIELD_COUNT])
{
    const Game *game = document_set(document)->game;
    g_autoptr(Level) level = level_copy(document_level(document));
    char *(*tidy_name)(const char *) = game_limits(game)->tidy_name;

    for (int field = 0; field < FIELD_COUNT; field++) {
        if (!texts[field])
            continue;

        g_autofree char *tidy = field == FIELD_NAME && tidy_name ? tidy_name(texts[field]) : NULL;

        level_write_field(level, field, tidy ? tidy : texts[field]);
    }
    if (texts[FIELD_NAME] && game->story)
        commit_renamed(document, level);
    else
        document_commit_level(document, level);
}

GError *try_texts(const Document *document, const char *const texts[FIELD_COUNT])
{
    g_autoptr(Document) trial = document_snapshot(document);

    edit_texts(trial, texts);
    return document_take_refusal(trial);
}

gboolean level_set_check_same_game(const LevelSet *set, const LevelSet *more, GError **error)
{
    if (more->game != set->game)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("levels for %s can't join a set for %s"), _(more->game->name),
                    _(set->game->name));
    return more->game == set->game;
}

/* Names are passwords, so a new level gets the first number that makes its name its own. */
static void make_name_unique(Level *level, const LevelSet *set)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *stem = g_strdup(level_name(level));
    char *last_word = strrchr(stem, ' ');

    if (last_word && strspn(last_word, " 0123456789") == strlen(last_word))
        *last_word = '\0';
    for (guint i = 0; i < level_set_count(set); i++)
        g_hash_table_add(taken, (char *)level_key(level_set_get(set, i)));
    for (guint number = 2; g_hash_table_contains(taken, level_key(level)); number++) {
        g_autofree char *name = g_strdup_printf("%s %u", stem, number);

        level_write_field(level, FIELD_NAME, name);
    }
}

void level_set_rename_namesakes(LevelSet *newcomers, const LevelSet *set)
{
    guint most = game_limits(set->game)->most_levels;

    /* Renaming is slow for many, and in vain for too many. */
    if (!set->game->story || (most && level_set_count(set) + level_set_count(newcomers) > most))
        return;

    g_autoptr(LevelSet) all = level_set_copy(set);
    guint namesake = 0;

    level_set_append_all(all, newcomers);
    for (guint i = 0; i < level_set_count(newcomers); i++) {
        if (!level_set_find(set, level_name(level_set_get(newcomers, i)), &namesake))
            continue;

        g_autoptr(Level) level = level_copy(level_set_get(newcomers, i));

        make_name_unique(level, all);
        level_set_append(all, level);
        rename_level(newcomers, i, level);
    }
}

static gboolean splice(Document *document, gboolean replaces, const LevelSet *more, GError **error)
{
    g_autoptr(LevelSet) set = level_set_copy(document_set(document));
    g_autoptr(LevelSet) newcomers = level_set_copy(more);
    guint index = document_index(document) + !replaces;

    if (!level_set_check_same_game(set, more, error))
        return FALSE;
    if (replaces)
        level_set_remove(set, index);
    level_set_rename_namesakes(newcomers, set);
    for (guint i = 0; i < level_set_count(newcomers); i++) {
        g_autoptr(Level) level = level_copy(level_set_get(newcomers, i));

        g_clear_pointer(&level->file_name, g_free); /* which was its name in another folder */
        level_set_insert(set, index + i, level);
    }
    if (!level_set_check_limits(set, error))
        return FALSE;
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
    if (set->game->story && owns_name(document_set(document), from) != owns_name(set, to) &&
        is_led_to(set, level_name(level_set_get(set, to))))
        document_refuse(
            document, g_error_new_literal(G_IO_ERROR, G_IO_ERROR_EXISTS,
                                          _("another has the same name, and exits and doors would "
                                            "lead to the wrong one; rename one of them first")));
    else
        document_commit(document, set, to);
}
