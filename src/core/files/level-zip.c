/* Nobody can mend or remove a file inside a zip, so one that won't do is passed over with a
 * warning, where a folder would be refused. */
#include "level-zip.h"

#include <glib/gi18n.h>
#include <string.h>

#include "level-reader.h"
#include "name-order.h"
#include "zip.h"

/* Hidden files, backups and the Mac's resource forks. */
#define NOT_LEVELS "(^|/)(\\.[^./]|__MACOSX/)|~$"
#define READ_ME "(^|/)read[-_. ]?me[^/]*$"

typedef struct {
    const char *name;
    Reading reading;
} Part;

static void clear_part(gpointer part)
{
    reading_clear(&((Part *)part)->reading);
}

static int compare_members(gconstpointer a, gconstpointer b)
{
    return strcmp((*(ZipMember *const *)a)->name, (*(ZipMember *const *)b)->name);
}

static Reading read_member(const ZipMember *member)
{
    if (member->bytes && !bytes_are_zip(member->bytes))
        return level_read(member->bytes);

    Reading reading = {.problems = problems_new()};

    problems_fail(reading.problems, 0, "%s",
                  member->bytes ? _("a zip file inside another is not opened") : member->complaint);
    return reading;
}

/* It may show a board, so its name has to decide. */
static gboolean is_read_me(const char *name)
{
    const char *dot = strrchr(name, '.');

    for (const Game *const *game = all_games; dot && *game; game++) {
        if (g_ascii_strcasecmp(dot + 1, (*game)->extension) == 0)
            return FALSE;
    }
    return g_regex_match_simple(READ_ME, name, G_REGEX_CASELESS, 0);
}

/* The level files, and those that may be. NULL if they have too many levels. */
static GArray *read_parts(const GPtrArray *members)
{
    g_autoptr(GRegex) not_levels = g_regex_new(NOT_LEVELS, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
    guint levels = 0;

    g_array_set_clear_func(parts, clear_part);
    for (guint i = 0; i < members->len && levels <= LEVEL_SET_MAX_LEVELS; i++) {
        const ZipMember *member = members->pdata[i];

        if (g_regex_match(not_levels, member->name, 0, NULL) || is_read_me(member->name))
            continue;

        Part part = {member->name, read_member(member)};

        levels += part.reading.set ? level_set_count(part.reading.set) : 0;
        if (part.reading.is_foreign)
            clear_part(&part);
        else
            g_array_append_val(parts, part);
    }
    return levels <= LEVEL_SET_MAX_LEVELS ? g_steal_pointer(&parts) : NULL;
}

/* The one with the most levels. NULL if no file opens. */
static const Game *choose_game(const GArray *parts)
{
    const Game *best = NULL;
    guint most = 0;

    for (const Game *const *game = all_games; *game; game++) {
        guint levels = 0;

        for (guint i = 0; i < parts->len; i++) {
            const LevelSet *set = g_array_index(parts, Part, i).reading.set;

            levels += set && set->game == *game ? level_set_count(set) : 0;
        }
        if (levels > most) {
            most = levels;
            best = *game;
        }
    }
    return best;
}

static void enter_part(Problems *problems, const char *shown_as, const Part *part)
{
    g_autofree char *path = g_strconcat(shown_as, "/", part->name, NULL);

    problems_enter_file(problems, path);
}

static gboolean can_join(const Reading *reading, const Game *game, gboolean is_first,
                         Problems *problems)
{
    const Problem *error = problems_first_error(reading->problems);

    if (error)
        problems_warn(problems, error->line, _("%s; it is passed over"), error->text);
    else if (reading->set->game != game)
        problems_warn(
            problems, 0,
            _("this file is for %s, but the set is for %s; unpack the zip file to play it"),
            _(reading->set->game->name), _(game->name));
    else if (game->story && !is_first)
        problems_warn(problems, 0,
                      _("only the first story is opened; unpack the zip file to play this one"));
    else
        return TRUE;
    return FALSE;
}

static LevelSet *join_parts(const GArray *parts, const Game *game, const char *shown_as,
                            Problems *problems)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    LevelSet *set = NULL;

    for (guint i = 0; i < parts->len; i++) {
        const Part *part = &g_array_index(parts, Part, i);

        enter_part(problems, shown_as, part);
        if (!can_join(&part->reading, game, !set, problems))
            continue;
        problems_add_all(problems, part->reading.problems);
        g_ptr_array_add(names, (char *)part->name);
        if (set)
            level_set_append_all(set, part->reading.set);
        else
            set = level_set_copy(part->reading.set);
    }
    problems_enter_file(problems, shown_as);
    check_name_order(names, problems);
    return set;
}

LevelSet *level_zip_parse(GBytes *bytes, const char *shown_as, Problems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) members = zip_unpack(bytes, &error);

    problems_enter_file(problems, shown_as);
    if (!members) {
        problems_fail(problems, 0, "%s", error->message);
        return NULL;
    }
    g_ptr_array_sort(members, compare_members);

    g_autoptr(GArray) parts = read_parts(members);
    const Game *game = parts ? choose_game(parts) : NULL;

    if (game)
        return join_parts(parts, game, shown_as, problems);
    if (!parts) {
        problems_fail(problems, 0, _("there are more levels than the limit of 10,000"));
    } else if (parts->len == 0) {
        problems_fail(problems, 0, _("the zip file has no level files"));
    } else {
        enter_part(problems, shown_as, &g_array_index(parts, Part, 0));
        problems_add_all(problems, g_array_index(parts, Part, 0).reading.problems);
    }
    return NULL;
}
