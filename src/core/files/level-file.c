#include "level-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/model/game-editing.h"
#include "files.h"
#include "level-folder.h"

#define BUILT_IN_FOLDER "resource:///io/github/kyebox/Kyebox/levels/"
#define LONGEST_SLUG 40
#define LONGEST_LINE ((gsize)256 * 1024) /* four times what can be typed in an entry */

static const Game *recognise(const Text *text)
{
    const Game *best = NULL;
    guint most = 0;

    for (const Game *const *game = all_games; *game; game++) {
        guint lines = (*game)->format->recognise(text);

        if (lines > most) {
            most = lines;
            best = *game;
        }
    }
    return best;
}

/* Joining DOS files end to end can leave a Ctrl-Z in the middle. */
static void check_tail(const Text *text, Problems *problems)
{
    gsize size = g_bytes_get_size(text_tail(text));
    g_autoptr(GBytes) rest = size ? g_bytes_new_from_bytes(text_tail(text), 1, size - 1) : NULL;
    g_autoptr(Text) hidden = rest ? text_decode(rest, NULL) : NULL;

    if (hidden && recognise(hidden))
        problems_warn(problems, text_line_count(text),
                      _("a Ctrl-Z ends the file here, and the levels after it are not read"));
}

static gboolean check_line_lengths(const Text *text, Problems *problems)
{
    for (guint i = 0; i < text_line_count(text); i++) {
        if (text_line(text, i).length > LONGEST_LINE) {
            problems_fail(problems, i + 1, _("this line is longer than the limit of 256 KiB"));
            return FALSE;
        }
    }
    return TRUE;
}

LevelSet *level_set_parse(GBytes *bytes, Problems *problems)
{
    g_autoptr(Text) text = text_decode(bytes, problems);

    if (!text || !check_line_lengths(text, problems))
        return NULL;

    const Game *game = recognise(text);

    if (!game) {
        problems_fail(problems, 1, "%s",
                      text_line_count(text) ? _("this is not a level file: it has no board")
                                            : _("the file is empty"));
        return NULL;
    }

    g_autoptr(LevelSet) set = level_set_new(game);

    set->text = text_ref(text);
    if (!game->format->read(set, problems))
        return NULL;
    check_tail(text, problems);
    return g_steal_pointer(&set);
}

LevelSet *level_file_load(GFile *file, const char *shown_as, Problems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(file, &error);

    problems_enter_file(problems, shown_as);
    if (bytes)
        return level_set_parse(bytes, problems);
    problems_fail(problems, 0, "%s", error->message);
    return NULL;
}

gboolean file_is_something_else(GFile *file)
{
    g_autoptr(GBytes) bytes = file_read(file, NULL);
    g_autoptr(Text) text = bytes ? text_decode(bytes, NULL) : NULL;

    return text && !recognise(text);
}

LevelSet *level_set_load(GFile *file, const char *shown_as, Problems *problems)
{
    return (file_is_folder(file) ? level_folder_load : level_file_load)(file, shown_as, problems);
}

static GBytes *encode(const LevelSet *set)
{
    g_autoptr(GString) text = g_string_new(NULL);

    set->game->format->write(set, text);
    return text_encode_like(
        set->game->format->holds_one_level ? level_set_get(set, 0)->origin.text : set->text, text);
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
 * an unedited file is left as it came, and an edited one is tidied. */
GBytes *level_set_to_bytes(const LevelSet *set)
{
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
