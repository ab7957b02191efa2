/* kyebox-tool: the games without a window. */
#include <errno.h>
#include <glib/gi18n.h>

#include "config.h"
#include "core/files/locations.h"
#include "searching.h"

static const Command *const commands[] = {
    &list_command, &check_command, &run_command,    &join_command,      &split_command,
    &map_command,  &solve_command, &review_command, &thumbnail_command, &verify_command,
};

static void print_usage(FILE *out)
{
    fprintf(out, "%s\n\n", _("Usage: kyebox-tool COMMAND FILE [OPTION...]"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(out, "  %-9s %-15s %s\n", commands[i]->name, commands[i]->arguments,
                _(commands[i]->summary));
    fprintf(out, "\n%s\n", _("“kyebox-tool COMMAND --help” lists a command's options."));
}

static Status run(const Command *command, char **arguments)
{
    g_autofree char *name = g_strconcat("kyebox-tool ", command->name, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_auto(GStrv) rest = g_strdupv(arguments);
    g_auto(GStrv) files = NULL;
    g_autoptr(GError) error = NULL;
    const GOptionEntry file_options[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, NULL},
        {0},
    };

    g_set_prgname(name);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_add_main_entries(context, file_options, NULL);
    if (command->takes_setup)
        g_option_context_add_main_entries(context, tool_setup_options, GETTEXT_PACKAGE);
    if (command->searches)
        g_option_context_add_main_entries(context, tool_search_options, GETTEXT_PACKAGE);
    if (command->options)
        g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, &rest, &error))
        return tool_complain(STATUS_USAGE, "%s", error->message);

    int count = files ? (int)g_strv_length(files) : 0;

    if (count < command->least_files || count > command->most_files)
        return tool_complain(STATUS_USAGE, _("usage: %s %s"), name, command->arguments);
    return command->run(files);
}

static Status dispatch(char **arguments)
{
    const char *word = arguments[0];

    if (!word) {
        print_usage(stderr);
        return STATUS_USAGE;
    }
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h")) {
        print_usage(stdout);
        return STATUS_YES;
    }
    if (g_str_equal(word, "--version")) {
        tool_print("kyebox-tool %s\n", VERSION);
        return STATUS_YES;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(word, commands[i]->name))
            return run(commands[i], arguments);
    }
    return tool_complain(STATUS_USAGE, _("there is no command “%s”; try --help"), word);
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    /* Only local files are read, so there is no call to start a session bus for remote ones. */
    g_setenv("GIO_USE_VFS", "local", TRUE);
    start_translations();

    Status status = dispatch(argv + 1);

    if (fflush(stdout) != 0 || ferror(stdout))
        return tool_complain(STATUS_NO, _("could not write the output: %s"), g_strerror(errno));
    return status;
}
