#include "samples.h"

#include "core/quests.h"

static void write_text(const char *name, const char *text)
{
    g_object_unref(scratch_file(name, text));
}

static void write_kye(const char *name)
{
    g_autofree char *one = kye_level_text("One", "K  *5/HHHH5/55555/55555/55555");
    g_autofree char *two = kye_level_text("Two", "K   *5/555555");
    g_autofree char *three = kye_level_text("Three", "K    *5/5555555");
    g_autofree char *text = g_strconcat("3\n", one, two, three, NULL);

    write_text(name, text);
}

static void write_bombz(const char *name)
{
    const char *boards[] = {"/                 SD", "/                SD"};

    for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autofree char *path = g_strdup_printf("%s/%02u", name, i + 1);
        g_autofree char *notes = g_strdup_printf("60\nPASSWORD\nLEVEL %u\n", i + 1);
        g_autofree char *text = bombz_level_text(boards[i], notes);

        write_text(path, text);
    }
}

static void write_maze(const char *name)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int y = 0; y < 31; y++)
        g_string_append_printf(text, "%-28s\n", y == 1 ? "%5C____." : "");
    g_strdelimit(text->str, " ", '%');
    g_strdelimit(text->str, "_", ' ');
    write_text(name, g_string_append(text, "Map\n")->str);
}

static void write_quest(const char *name)
{
    g_autofree char *text = quest_text("room Garden\nstart 40,44\n"
                                       "on 2 give key\non 3 go Hall at 10,44 if key\n"
                                       "@collision 2 46,0 48,49\n@collision 3 60,0 62,49\n"
                                       "room Hall\nstart 10,44\n"
                                       "on 2 end\n@collision 2 60,0 62,49");

    write_text(name, text);
}

const Sample kye_sample = {"kye", "set.kye", write_kye};
const Sample bombz_sample = {"bombz", "set", write_bombz};
const Sample maze_sample = {"maze", "map.maze", write_maze};
const Sample quest_sample = {"quest", "story.quest", write_quest};

const Sample *const all_samples[] = {&kye_sample, &bombz_sample, &maze_sample, &quest_sample, NULL};

GFile *write_sample(const Sample *sample, const char *name)
{
    sample->write(name ? name : sample->name);
    return scratch_file(name ? name : sample->name, NULL);
}
