/* The commands that make level files: join and split. */
#include <errno.h>
#include <glib/gi18n.h>

#include "core/edit/set-edits.h"
#include "core/files/files.h"
#include "core/files/level-file.h"
#include "tool.h"

static char *output;

static Status join(char **files)
{
    if (!output)
        return tool_complain(STATUS_USAGE, _("say where to write, with -o"));

    g_autoptr(LevelSet) joined = tool_load(files[0]);

    if (!joined)
        return STATUS_NO;
    for (char **file = files + 1; *file; file++) {
        g_autoptr(LevelSet) more = tool_load(*file);
        g_autoptr(GError) error = NULL;

        if (!more)
            return STATUS_NO;
        if (!level_set_can_take(joined, level_set_count(joined), more, &error))
            return tool_complain(STATUS_NO, "%s: %s", *file, error->message);
        level_set_append_all(joined, more);
    }
    if (level_set_needs_folder(joined))
        return tool_complain(STATUS_NO, _("a file for %s holds one level; put them in a folder"),
                             _(joined->game->name));

    g_autoptr(GBytes) bytes = level_set_to_bytes(joined);

    return tool_write(output, bytes);
}

const Command join_command = {
    .name = "join",
    .arguments = "FILE... -o OUT",
    .summary = N_("Make one file of the levels in several"),
    .least_files = 1,
    .most_files = G_MAXINT,
    .options =
        (const GOptionEntry[]){
            {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), N_("OUT")},
            {0},
        },
    .run = join,
};

static Status split(char **files)
{
    if (!output)
        return tool_complain(STATUS_USAGE, _("say where to write, with -o"));

    g_autoptr(LevelSet) set = tool_load(files[0]);
    Status status = set ? STATUS_YES : STATUS_NO;

    if (set && g_mkdir_with_parents(output, 0777) != 0)
        return tool_complain(STATUS_NO, "%s: %s", output, g_strerror(errno));
    for (guint i = 0; status == STATUS_YES && i < level_set_count(set); i++) {
        g_autoptr(GBytes) bytes = level_to_bytes(set, i);
        g_autofree char *name = level_file_name(set, i, set->game->extension);
        g_autofree char *path = g_build_filename(output, name, NULL);

        status = tool_write(path, bytes);
    }
    return status;
}

const Command split_command = {
    .name = "split",
    .arguments = "FILE -o DIR",
    .summary = N_("Make a file of each level"),
    .least_files = 1,
    .most_files = 1,
    .options =
        (const GOptionEntry[]){
            {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The folder to write in"),
             N_("DIR")},
            {0},
        },
    .run = split,
};
