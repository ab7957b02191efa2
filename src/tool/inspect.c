/* The commands that only read: list, check and run. */
#include <glib/gi18n.h>

#include "core/edit/faults.h"
#include "core/model/game-story.h"
#include "core/model/play.h"
#include "tool.h"

static Status list(char **files)
{
    g_autoptr(LevelSet) set = tool_load(files[0]);

    if (!set)
        return STATUS_NO;
    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);

        tool_print("%u\t%s\t%s\n", i + 1, level_name(level), level->fields[FIELD_HINT]);
    }
    return STATUS_YES;
}

const Command list_command = {
    .name = "list",
    .arguments = "FILE",
    .summary = N_("Print each level's number, name and hint"),
    .least_files = 1,
    .most_files = 1,
    .run = list,
};

/* A story's reader repairs nothing, so what its editor would list has not been told yet. */
static void print_story_faults(const LevelSet *set, const char *path)
{
    g_autofree char *shown = g_utf8_make_valid(path, -1);

    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);
        g_autoptr(Problems) faults = find_faults(set, i, level);

        set->game->story->find_faults(set, i, faults);
        for (guint j = 0; j < problems_count(faults); j++)
            tool_print("%s:%u: warning: %s: %s\n", shown, level->origin.start + 1,
                       level_name(level), problems_get(faults, j)->text);
    }
}

static Status check(char **files)
{
    Status status = STATUS_YES;

    for (char **file = files; *file; file++) {
        g_autoptr(LevelSet) set = tool_load_reporting(*file, stdout);

        if (!set)
            status = STATUS_NO;
        else if (set->game->story)
            print_story_faults(set, *file);
    }
    return status;
}

const Command check_command = {
    .name = "check",
    .arguments = "FILE...",
    .summary = N_("Print what is wrong with level files"),
    .least_files = 1,
    .most_files = G_MAXINT,
    .run = check,
};

static char *moves;

static Status check_moves(const Game *game)
{
    for (const char *move = moves; move && *move; move++) {
        if (!input_is_valid(*move) || (*move == INPUT_BUTTON && !game->controls->has_button))
            return tool_complain(STATUS_USAGE, _("move %d is not a keypad digit, %d to 9"),
                                 (int)(move - moves) + 1, game->controls->has_button ? 0 : 1);
    }
    return STATUS_YES;
}

static Status run(char **files)
{
    g_autoptr(LevelSet) set = tool_load(files[0]);
    Setup setup;
    Status status = set ? tool_read_setup(set, &setup) : STATUS_NO;

    if (status == STATUS_YES)
        status = check_moves(set->game);
    if (status != STATUS_YES)
        return status;

    g_autoptr(Play) play = play_new(&setup);
    g_autoptr(GString) board = g_string_new(NULL);

    play_run(play, moves ? moves : "");
    set->game->view->print_state(play_state(play), board);
    tool_print("%s", board->str);
    return STATUS_YES;
}

const Command run_command = {
    .name = "run",
    .arguments = "FILE",
    .summary = N_("Play some moves, and print the board"),
    .least_files = 1,
    .most_files = 1,
    .takes_setup = TRUE,
    .options =
        (const GOptionEntry[]){
            {"moves", 'm', 0, G_OPTION_ARG_FILENAME, &moves,
             N_("A keypad digit for each tick; 5 is to stay"), N_("DIGITS")},
            {0},
        },
    .run = run,
};
