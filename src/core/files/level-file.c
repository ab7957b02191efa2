#include "level-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/model/game-editing.h"
#include "files.h"
#include "level-folder.h"
#include "level-zip.h"
#include "zip.h"

#define BUILT_IN_FOLDER "resource:///io/github/kyebox/Kyebox/levels/"
#define LONGEST_SLUG 40
#define HEAD_SIZE ((gsize)64 * 1024)

LevelSet *level_set_parse(GBytes *bytes, Problems *problems)
{
    g_auto(Reading) reading = level_read(bytes);

    problems_add_all(problems, reading.problems);
    return g_steal_pointer(&reading.set);
}

LevelSet *level_file_load(GFile *file, const char *shown_as, Problems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(file, &error);

    problems_enter_file(problems, shown_as);
    if (bytes && bytes_are_zip(bytes))
        return level_zip_parse(bytes, shown_as, problems);
    if (bytes)
        return level_set_parse(bytes, problems);
    problems_fail(problems, 0, "%s", error->message);
    return NULL;
}

/* Empty if it can't be read. */
static GBytes *read_head(GFile *file)
{
    gboolean is_ordinary = g_file_query_file_type(file, 0, NULL) == G_FILE_TYPE_REGULAR;
    g_autoptr(GFileInputStream) stream = is_ordinary ? g_file_read(file, NULL, NULL) : NULL;
    char *head = g_malloc(HEAD_SIZE);
    gsize size = 0;

    if (stream)
        g_input_stream_read_all(G_INPUT_STREAM(stream), head, HEAD_SIZE, &size, NULL, NULL);
    return g_bytes_new_take(head, size);
}

gboolean file_is_zip(GFile *file)
{
    g_autoptr(GBytes) head = read_head(file);

    return bytes_are_zip(head);
}

Reading level_file_read(GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(file, &error);

    if (bytes && !bytes_are_zip(bytes))
        return level_read(bytes);

    Reading reading = {.problems = problems_new(), .is_foreign = bytes != NULL};

    problems_fail(reading.problems, 0, "%s",
                  bytes ? _("a zip file is a set of its own") : error->message);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE)) {
        g_autoptr(GBytes) head = read_head(file);
        g_auto(Reading) start = level_read(head);

        reading.is_foreign = start.is_foreign || bytes_are_zip(head);
    }
    return reading;
}

gboolean file_is_something_else(GFile *file)
{
    g_auto(Reading) reading = level_file_read(file);

    return reading.is_foreign;
}

static gboolean file_holds_levels(GFile *file)
{
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
        return FALSE;
    return file_is_zip(file) || !file_is_something_else(file); /* even a zip that won't open may */
}

gboolean file_check_holds_no_levels(GFile *file, GError **error)
{
    if (!file_holds_levels(file))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                        _("that file holds levels, which would be lost"));
    return FALSE;
}

LevelSet *level_set_load(GFile *file, const char *shown_as, Problems *problems)
{
    const BuiltInSet *built_in = built_in_set_for(file);
    LevelSet *set =
        (file_is_folder(file) ? level_folder_load : level_file_load)(file, shown_as, problems);

    for (guint i = 0; set && built_in && i < level_set_count(set); i++)
        ((Level *)set->levels->pdata[i])->theme = built_in->theme; /* they are not shared yet */
    return set;
}

static const Text *text_of(const LevelSet *set)
{
    return set->game->format->holds_one_level ? level_set_get(set, 0)->origin.text : set->text;
}

static GBytes *encode(const LevelSet *set)
{
    g_autoptr(GString) text = g_string_new(NULL);

    set->game->format->write(set, text);
    if (text_of(set) && text_is_unwrapped(text_of(set))) /* where a greeting or a tag was */
        g_string_erase(text, 0, (gssize)strspn(text->str, "\r\n"));
    return text_encode_like(text_of(set), text);
}

static GBytes *encode_afresh(const LevelSet *set)
{
    g_autoptr(LevelSet) fresh = level_set_copy(set);

    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Level) level = level_copy(level_set_get(set, i));

        level_forget_origin(level);
        level_set_replace(fresh, i, level);
    }
    fresh->head = 0;
    fresh->foot = set->text ? text_line_count(set->text) : 0;
    return encode(fresh);
}

static gboolean reads_back_as(GBytes *bytes, const LevelSet *set)
{
    g_autoptr(LevelSet) reread = level_set_parse(bytes, NULL);

    return reread && level_set_equal(reread, set);
}

/* A misshapen level can be read differently among new neighbours, or after a corrected count. Then
 * an unedited file is left as it came, and an edited one is tidied. So is one that came wrapped. */
GBytes *level_set_to_bytes(const LevelSet *set)
{
    const Text *text = text_of(set);

    if (text && text_is_unwrapped(text) && reads_back_as(text_bytes(text), set))
        return g_bytes_ref(text_bytes(text));

    g_autoptr(GBytes) bytes = encode(set);

    if (reads_back_as(bytes, set))
        return g_steal_pointer(&bytes);
    if (set->text && reads_back_as(text_bytes(set->text), set))
        return g_bytes_ref(text_bytes(set->text));
    return encode_afresh(set);
}

GBytes *level_to_bytes(const LevelSet *set, guint index)
{
    g_autoptr(LevelSet) single = level_set_new(set->game);
    g_autoptr(Level) level = level_copy(level_set_get(set, index));

    if (!set->game->format->holds_one_level)
        level->origin.lead = level->origin.start;
    level_set_append(single, level);
    if (set->text) {
        single->text = text_ref(set->text);
        single->foot = text_line_count(set->text);
    }
    return level_set_to_bytes(single);
}

gboolean level_set_needs_folder(const LevelSet *set)
{
    return set->game->format->holds_one_level && level_set_count(set) > 1;
}

Level *level_new_blank(const Game *game)
{
    g_autoptr(GFile) file = built_in_file(game->editing->template_file);
    g_autoptr(GBytes) bytes = file_read(file, NULL);
    g_autoptr(LevelSet) set = level_set_parse(bytes, NULL);
    Level *level = level_copy(level_set_get(set, 0));

    level_forget_origin(level);
    return level;
}

GFile *built_in_file(const char *name)
{
    g_autofree char *uri = g_strconcat(BUILT_IN_FOLDER, name, NULL);

    return g_file_new_for_uri(uri);
}

const BuiltInSet *built_in_set_for(GFile *file)
{
    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *set = (*game)->built_in_sets; set->file; set++) {
            g_autoptr(GFile) built_in = built_in_file(set->file);

            if (g_file_equal(file, built_in))
                return set;
        }
    }
    return NULL;
}

char *level_file_title(GFile *file)
{
    const BuiltInSet *set = built_in_set_for(file);
    g_autofree char *name = set ? g_strdup(_(set->title)) : file_display_name(file);

    return text_to_message(name);
}

/* The number keeps the files in order. Only letters and digits of the name get in, so no name can
 * steer the file elsewhere. */
char *level_file_name(const LevelSet *set, guint index, const char *extension)
{
    g_autofree char *ascii = g_str_to_ascii(level_name(level_set_get(set, index)), "C");
    g_autofree char *count = g_strdup_printf("%02u", level_set_count(set));
    GString *name = g_string_new(NULL);
    gboolean in_word = FALSE;

    g_string_printf(name, "%0*u", (int)strlen(count), index + 1);
    for (const char *at = ascii; *at && name->len < LONGEST_SLUG; at++) {
        if (g_ascii_isalnum(*at) && !in_word)
            g_string_append_c(name, '-');
        in_word = g_ascii_isalnum(*at);
        if (in_word)
            g_string_append_c(name, g_ascii_tolower(*at));
    }
    g_string_append_printf(name, ".%s", extension);
    return g_string_free(name, FALSE);
}
