#include "quests.h"

#include "core/files/inputs.h"
#include "games/quest/deeds.h"
#include "games/quest/verbs.h"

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
    GString *text =
        g_string_new(g_str_has_prefix(sketch, "kyebox-quest") ? "" : "kyebox-quest 1\n");
    char **room = lines;

    for (char **line = lines; *line; line++) {
        if (**line != '@')
            g_string_append_printf(text, "%s\n", *line);
        if (g_str_has_prefix(*line, "kyebox-quest"))
            continue;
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

const QuestState *quest_state(const Play *play)
{
    return (const QuestState *)play_state(play);
}

void quest_play_deed(Play *play, const char *verb, const char *target)
{
    const QuestStory *story = quest_state(play)->story;
    Deed deed = {QUEST_VERB_USE + quest_name_number(&story->facts, verb),
                 quest_name_number(&story->props, target)};
    int item = quest_name_number(&story->facts, target);

    if (g_str_equal(verb, "touch") || g_str_equal(verb, "look"))
        deed.verb = *verb == 't' ? QUEST_VERB_TOUCH : QUEST_VERB_LOOK;
    if (!quest_find_target(quest_state(play), deed.target) && item != QUEST_NOTHING)
        deed.target = QUEST_TARGET_ITEM + item;
    for (Input input; (input = quest_verbs.approach(play_state(play), deed)) != INPUT_STAY;)
        play_step(play, input);

    g_autofree char *inputs = quest_verbs.perform(play_state(play), deed);

    play_run(play, inputs);
}

void quest_play_reply(Play *play, int index)
{
    g_autofree char *inputs = quest_verbs.reply(play_state(play), index);

    play_run(play, inputs);
}
