#include "scrapbook.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/files/versioned-keyfile.h"

/* Round each row, since a key file would drop the spaces at its ends. */
#define BAR '|'

static const KeyFileFormat format = {"kyebox-scrapbook", 1};

/* One game's part of the file. */
typedef struct {
    char *path;
    GKeyFile *keys;
    GPtrArray *scraps;
    GPtrArray *groups; /* the one that each scrap is in */
    GError *fault;     /* of the first that was left out */
} Book;

static void book_clear(Book *book)
{
    g_free(book->path);
    g_clear_pointer(&book->keys, g_key_file_unref);
    g_clear_pointer(&book->scraps, g_ptr_array_unref);
    g_clear_pointer(&book->groups, g_ptr_array_unref);
    g_clear_error(&book->fault);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Book, book_clear)

G_GNUC_PRINTF(2, 3) static gboolean fail(GError **error, const char *message, ...)
{
    va_list arguments;

    va_start(arguments, message);
    g_propagate_error(error,
                      g_error_new_valist(G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message, arguments));
    va_end(arguments);
    return FALSE;
}

char *scrapbook_tidy_name(const char *typed)
{
    return g_strstrip(text_to_message(typed));
}

static gboolean find(const GPtrArray *scraps, const char *name, guint *index)
{
    g_autofree char *wanted = level_name_key(name);

    for (*index = 0; *index < scraps->len; ++*index) {
        const Scrap *scrap = scraps->pdata[*index];
        g_autofree char *key = level_name_key(scrap->name);

        if (!scrap->mechanism && g_str_equal(key, wanted))
            return TRUE;
    }
    return FALSE;
}

gboolean scrapbook_check_name(const GPtrArray *scraps, const char *name, const char *old_name,
                              GError **error)
{
    guint own = 0, namesake = 0;

    for (guint i = 0; i < scraps->len; i++)
        own += !((const Scrap *)scraps->pdata[i])->mechanism;
    if (!old_name && own >= SCRAPBOOK_MOST_SCRAPS)
        return fail(error, _("the scrapbook is full; the limit for each game is %d"),
                    SCRAPBOOK_MOST_SCRAPS);
    if (!*name)
        return fail(error, _("it needs a name"));
    if (text_is_longer_than(name, SCRAPBOOK_LONGEST_NAME))
        return fail(error, _("the name is too long; the limit is %d"), SCRAPBOOK_LONGEST_NAME);
    if (find(scraps, name, &namesake) &&
        g_strcmp0(((const Scrap *)scraps->pdata[namesake])->name, old_name) != 0)
        return fail(error, _("you already have a scrap called “%s”"), name);
    return TRUE;
}

static char *row_key(guint index)
{
    return g_strdup_printf("row%u", index + 1);
}

static char *read_rows(GKeyFile *keys, const char *group, GError **error)
{
    g_auto(GStrv) names = g_key_file_get_keys(keys, group, NULL, NULL);
    g_autoptr(GString) rows = g_string_new(NULL);
    guint count = 0;

    for (char **name = names; *name; name++)
        count += g_str_has_prefix(*name, "row");
    for (guint i = 0; i < MAX(count, 1); i++) {
        g_autofree char *key = row_key(i);
        g_autofree char *value = g_key_file_get_string(keys, group, key, NULL);
        g_autofree char *row = text_to_message(value ? value : "");
        gssize length = (gssize)strlen(row);

        if (length < 2 || row[0] != BAR || row[length - 1] != BAR) {
            fail(error, _("“%s” is missing, repeated, or not between two bars"), key);
            return NULL;
        }
        g_string_append_c(g_string_append_len(rows, row + 1, length - 2), '\n');
    }
    return g_strdup(rows->str);
}

/* -1 if it is no number. */
static int read_layer(GKeyFile *keys, const char *group)
{
    g_autofree char *value = g_key_file_get_value(keys, group, "layer", NULL);
    guint64 layer = 1;

    if (value && !g_ascii_string_to_unsigned(value, 10, 1, LEVEL_MAX_LAYERS, &layer, NULL))
        return -1;
    return (int)layer - 1;
}

static Scrap *read_scrap(const Book *book, const Game *game, const char *group, GError **error)
{
    g_autofree char *written = g_key_file_get_string(book->keys, group, "name", NULL);
    g_autofree char *name = scrapbook_tidy_name(written ? written : "");
    g_autofree char *rows = scrapbook_check_name(book->scraps, name, NULL, error)
                                ? read_rows(book->keys, group, error)
                                : NULL;

    return rows ? scrap_new(game, name, read_layer(book->keys, group), rows, error) : NULL;
}

static void read_group(Book *book, const Game *game, const char *group)
{
    g_autoptr(GError) cause = NULL;
    Scrap *scrap = read_scrap(book, game, group, &cause);

    if (scrap) {
        g_ptr_array_add(book->scraps, scrap);
        g_ptr_array_add(book->groups, g_strdup(group));
    } else if (cause && !book->fault) {
        g_autofree char *shown = text_shorten(group, SCRAPBOOK_LONGEST_NAME);
        g_autofree char *file = g_filename_display_name(book->path);

        fail(&book->fault, _("[%s] in %s is left out: %s"), shown, file, cause->message);
    }
}

static gboolean open_book(Book *book, const char *folder, const Game *game, GError **error)
{
    book->path = g_build_filename(folder, "scrapbook", NULL);
    book->scraps = g_ptr_array_new_with_free_func((GDestroyNotify)scrap_free);
    book->groups = g_ptr_array_new_with_free_func(g_free);
    book->keys = keyfile_load(&format, book->path, error);
    if (!book->keys)
        return FALSE;

    g_auto(GStrv) groups = g_key_file_get_groups(book->keys, NULL);
    g_autofree char *prefix = g_strconcat(game->id, " ", NULL);

    for (char **group = groups; *group; group++) {
        if (g_ascii_strncasecmp(*group, prefix, strlen(prefix)) == 0)
            read_group(book, game, *group);
    }
    return TRUE;
}

GPtrArray *scrapbook_load(const char *folder, const Game *game, GError **error)
{
    g_auto(Book) book = {0};

    if (open_book(&book, folder, game, error) && book.fault)
        g_propagate_error(error, g_steal_pointer(&book.fault));
    return g_steal_pointer(&book.scraps);
}

static void write_scrap(GKeyFile *keys, const Scrap *scrap)
{
    g_autofree char *group = NULL;

    for (guint number = 1; !group || g_key_file_has_group(keys, group); number++) {
        g_free(group);
        group = g_strdup_printf("%s %u", scrap->game->id, number);
    }
    g_key_file_set_string(keys, group, "name", scrap->name);
    if (scrap->layer > 0)
        g_key_file_set_integer(keys, group, "layer", scrap->layer + 1);
    for (int y = 0; y < scrap->squares->height; y++) {
        g_autofree char *key = row_key(y);
        g_autoptr(GString) row = g_string_append_c(g_string_new(NULL), BAR);

        /* A character that can't be seen plays as empty, and would not be read back. */
        for (int x = 0; x < scrap->squares->width; x++) {
            Cell cell = grid_get(scrap->squares, x, y);

            g_string_append_unichar(row, g_unichar_isgraph(cell) ? cell : ' ');
        }
        g_key_file_set_string(keys, group, key, g_string_append_c(row, BAR)->str);
    }
}

gboolean scrapbook_add(const char *folder, const Scrap *scrap, GError **error)
{
    g_auto(FolderLock) lock = folder_lock(folder);
    g_auto(Book) book = {0};

    if (!open_book(&book, folder, scrap->game, error) ||
        !scrapbook_check_name(book.scraps, scrap->name, NULL, error))
        return FALSE;
    write_scrap(book.keys, scrap);
    return keyfile_save(&format, book.path, book.keys, error);
}

gboolean scrapbook_rename(const char *folder, const Game *game, const char *name,
                          const char *new_name, GError **error)
{
    g_auto(FolderLock) lock = folder_lock(folder);
    g_auto(Book) book = {0};
    guint index = 0;

    if (!open_book(&book, folder, game, error))
        return FALSE;
    if (!find(book.scraps, name, &index))
        return fail(error, _("“%s” is no longer in the scrapbook"), name);
    if (!scrapbook_check_name(book.scraps, new_name, ((Scrap *)book.scraps->pdata[index])->name,
                              error))
        return FALSE;
    g_key_file_set_string(book.keys, book.groups->pdata[index], "name", new_name);
    return keyfile_save(&format, book.path, book.keys, error);
}

gboolean scrapbook_remove(const char *folder, const Game *game, const char *name, GError **error)
{
    g_auto(FolderLock) lock = folder_lock(folder);
    g_auto(Book) book = {0};
    guint index = 0;

    if (!open_book(&book, folder, game, error))
        return FALSE;
    if (!find(book.scraps, name, &index))
        return TRUE;
    g_key_file_remove_group(book.keys, book.groups->pdata[index], NULL);
    return keyfile_save(&format, book.path, book.keys, error);
}
