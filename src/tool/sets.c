/* The commands that make level files: join and split. */
#include <errno.h>
#include <glib/gi18n.h>

#include "core/edit/set-edits.h"
#include "core/files/level-file.h"
#include "core/files/set-limits.h"
#include "core/files/transaction.h"
#include "output.h"

static char *output;

static Status join(char **files)
{
    if (!output)
        return tool_complain(STATUS_USAGE, _("say where to write, with -o"));

    g_autoptr(LevelSet) joined = tool_load(files[0]);
    g_autoptr(GError) error = NULL;

    if (!joined)
        return STATUS_NO;
    for (char **file = files + 1; *file; file++) {
        g_autoptr(LevelSet) more = tool_load(*file);

        if (!more)
            return STATUS_NO;
        if (!level_set_check_same_game(joined, more, &error))
            return tool_complain(STATUS_NO, "%s: %s", *file, error->message);
        level_set_rename_namesakes(more, joined);
        level_set_append_all(joined, more);
        if (!level_set_check_counts(joined, &error))
            return tool_complain(STATUS_NO, "%s: %s", *file, error->message);
    }
    if (level_set_needs_folder(joined))
        return tool_complain(STATUS_NO, _("a file for %s holds one level; put them in a folder"),
                             _(joined->game->name));

    g_autoptr(GBytes) bytes = level_set_to_bytes(joined);

    if (!level_bytes_check_readable(bytes, &error))
        return output_fail(output, error->message);
    if (output_check_for_levels(output, joined->game, G_MAXUINT) != STATUS_YES)
        return STATUS_NO;
    return output_write(output, bytes);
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

static Status add_level(Transaction *transaction, const LevelSet *set, guint index)
{
    g_autoptr(GBytes) bytes = level_to_bytes(set, index);
    g_autofree char *name = level_file_name(set, index, set->game->extension);
    g_autofree char *path = g_build_filename(output, name, NULL);
    g_autoptr(GError) error = NULL;

    if (!level_bytes_check_readable(bytes, &error))
        return output_fail(path, error->message);
    transaction_write(transaction, name, bytes);
    return output_check_for_levels(path, set->game, 1);
}

static Status split(char **files)
{
    if (!output)
        return tool_complain(STATUS_USAGE, _("say where to write, with -o"));
    if (output_is_stream(output))
        return tool_complain(STATUS_USAGE,
                             _("split writes several files, so -o must name a folder"));

    g_autoptr(LevelSet) set = tool_load(files[0]);
    g_autoptr(GFile) folder = g_file_new_for_path(output);
    g_autoptr(Transaction) transaction = transaction_new(folder);
    g_autoptr(GError) error = NULL;

    if (!set)
        return STATUS_NO;
    if (g_mkdir_with_parents(output, 0777) != 0)
        return tool_complain(STATUS_NO, "%s: %s", output, g_strerror(errno));
    for (guint i = 0; i < level_set_count(set); i++) {
        if (add_level(transaction, set, i) != STATUS_YES)
            return STATUS_NO;
    }
    return transaction_commit(transaction, &error) ? STATUS_YES
                                                   : output_fail(output, error->message);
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
