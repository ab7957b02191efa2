/* The command that checks replays. */
#include <glib/gi18n.h>

#include "core/files/replay.h"
#include "tool.h"

Play *tool_load_win(const LevelSet *set, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(Replay) replay = replay_load(file, &error);
    g_autoptr(Play) play = replay ? replay_play(replay, set, 0, &error) : NULL;

    if (play && play_outcome(play) == OUTCOME_WON)
        return g_steal_pointer(&play);
    tool_complain(STATUS_NO, "%s: %s", path, play ? _("it does not win") : error->message);
    return NULL;
}

static Status verify(char **files)
{
    g_autoptr(LevelSet) set = tool_load(files[0]);
    Status status = set ? STATUS_YES : STATUS_NO;

    for (char **path = files + 1; set && *path; path++) {
        g_autoptr(Play) play = tool_load_win(set, *path);
        g_autofree char *shown = g_utf8_make_valid(*path, -1);

        if (play)
            tool_print("%s: level=%u ticks=%u state=won\n", shown, play_setup(play)->level + 1,
                       play_length(play));
        else
            status = STATUS_NO;
    }
    return status;
}

const Command verify_command = {
    .name = "verify",
    .arguments = "FILE REPLAY...",
    .summary = N_("Check that replays win their levels"),
    .least_files = 2,
    .most_files = G_MAXINT,
    .run = verify,
};
