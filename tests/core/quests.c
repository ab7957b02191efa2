#include "quests.h"

#include "core/files/inputs.h"
#include "games/quest/room.h"

static const char *const planes[] = {"colour", "depth", "collision"};

static void paint_box(Grid *grid, const char *line, const char *plane)
{
    g_auto(GStrv) words = g_strsplit_set(line, " ,", -1);
    int corners[4];

    if (*line != '@' || !g_str_equal(words[0] + 1, plane))
        return;
    for (int i = 0; i < 4; i++)
        corners[i] = (int)g_ascii_strtoll(words[2 + i], NULL, 10);
    for (int y = corners[1]; y <= corners[3]; y++) {
        for (int x = corners[0]; x <= corners[2]; x++)
            grid_set(grid, x, y, (guchar)*words[1]);
    }
}

static void append_planes(GString *text, char **lines, char **end)
{
    for (int plane = 0; plane < QUEST_PLANES; plane++) {
        g_autoptr(Grid) grid = grid_new(QUEST_WIDTH, QUEST_HEIGHT);

        for (int i = 0; i < QUEST_PIXELS; i++)
            grid->cells[i] = plane == QUEST_PLANE_COLOUR ? '5' : '.';
        for (char **line = lines; line < end; line++)
            paint_box(grid, *line, planes[plane]);
        g_string_append_printf(text, "%s\n", planes[plane]);
        grid_write(grid, text);
    }
}

char *quest_text(const char *sketch)
{
    g_auto(GStrv) lines = g_strsplit(sketch, "\n", -1);
    GString *text = g_string_new("kyebox-quest 1\n");
    char **room = lines;

    for (char **line = lines; *line; line++) {
        if (**line != '@')
            g_string_append_printf(text, "%s\n", *line);
        if (!line[1] || g_str_has_prefix(line[1], "room ")) {
            append_planes(text, room, line + 1);
            room = line + 1;
        }
    }
    return g_string_free(text, FALSE);
}

LevelSet *quest_set(const char *sketch)
{
    g_autofree char *text = quest_text(sketch);
    g_autoptr(Problems) problems = problems_new();
    LevelSet *set = parse_text(text, problems);

    if (!set)
        g_error("%s", problems_first_error(problems)->text);
    return set;
}

void quest_play_on(Play *play, const char *moves)
{
    g_autofree char *inputs = inputs_from_text(moves, NULL);

    play_run(play, inputs);
}

Play *quest_play(const char *sketch, const char *moves)
{
    g_autoptr(LevelSet) set = quest_set(sketch);
    Setup setup = setup_for(set, 0, 1);
    Play *play = play_new(&setup);

    quest_play_on(play, moves);
    return play;
}
