#include "tool.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/files/level-file.h"
#include "core/model/game-options.h"

static char *level_option;
static char *seed_option;
static char **game_options;

/* G_OPTION_ARG_FILENAME passes the bytes on, so a name in UTF-8 works in any locale. */
const GOptionEntry tool_setup_options[] = {
    {"level", 'l', 0, G_OPTION_ARG_FILENAME, &level_option,
     N_("The level's number, from 1, or else its name"), N_("LEVEL")},
    {"seed", 's', 0, G_OPTION_ARG_STRING, &seed_option, N_("The seed for chance (1)"), "N"},
    {"option", 0, 0, G_OPTION_ARG_STRING_ARRAY, &game_options, N_("Set one of the game's options"),
     N_("KEY=VALUE")},
    {0},
};

void tool_print(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fputs(text, stdout);
}

Status tool_complain(Status status, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "kyebox-tool: %s\n", text);
    return status;
}

LevelSet *tool_load_reporting(const char *path, FILE *report)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *shown = g_utf8_make_valid(path, -1);
    g_autoptr(Problems) problems = problems_new();
    LevelSet *set = level_set_load(file, shown, problems);

    /* "warning" and "error" are for scripts and editors to match, so they are not translated. */
    for (guint i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);

        fprintf(report, "%s:%u: %s: %s\n", problem->file, problem->line,
                problem->severity == SEVERITY_ERROR ? "error" : "warning", problem->text);
    }
    return set;
}

LevelSet *tool_load(const char *path)
{
    return tool_load_reporting(path, stderr);
}

static gboolean find_level(const LevelSet *set, const char *wanted, guint *index)
{
    guint64 number = 0;

    if (!g_ascii_string_to_unsigned(wanted, 10, 1, level_set_count(set), &number, NULL))
        return level_set_find(set, wanted, index);
    *index = number - 1;
    return TRUE;
}

Status tool_read_setup(const LevelSet *set, Setup *setup)
{
    g_autoptr(GError) error = NULL;
    guint64 seed = 1;

    if (seed_option && !g_ascii_string_to_unsigned(seed_option, 10, 0, G_MAXUINT32, &seed, NULL))
        return tool_complain(STATUS_USAGE, _("--seed takes a whole number from 0 to %u, not “%s”"),
                             G_MAXUINT32, seed_option);

    *setup = setup_for(set, 0, seed);
    for (char **option = game_options; option && *option; option++) {
        if (!setup_choose_option(setup, *option, &error))
            return tool_complain(STATUS_USAGE, "%s", error->message);
    }
    if (level_option && !find_level(set, level_option, &setup->level))
        return tool_complain(STATUS_NO,
                             _("there is no level “%s”; the levels are numbered 1 to %u"),
                             level_option, level_set_count(set));
    return STATUS_YES;
}

gboolean tool_names_a_level(void)
{
    return level_option != NULL;
}

gboolean tool_read_pair(const char *text, const char *separator, guint least, guint most,
                        guint64 pair[2])
{
    g_auto(GStrv) parts = g_strsplit(text, separator, 2);

    return g_strv_length(parts) == 2 &&
           g_ascii_string_to_unsigned(parts[0], 10, least, most, &pair[0], NULL) &&
           g_ascii_string_to_unsigned(parts[1], 10, least, most, &pair[1], NULL);
}
