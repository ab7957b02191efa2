/* What the editor says is wrong with a quest, and that nothing is with those that ship. */
#include "core/model/game-editing.h"
#include "core/model/game-story.h"
#include "games/quest/search.h"
#include "quests.h"

#define ENDS "@collision 9 70,40 72,42\non 9 end\n"

#define NO_WAY_TO_END "A: an ending in this room can't be reached;A: the story can't be finished;"

/* A strip right across the room, which the player can't get round. */
#define STRIP(spot, x) "@collision " #spot " " #x ",0 " #x ",49\n"

/* Each as "ROOM: text;". */
static char *list_faults(const LevelSet *set)
{
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Problems) faults = problems_new();

        set->game->editing->find_faults(level_set_get(set, i), faults);
        set->game->story->find_faults(set, i, faults);
        for (guint j = 0; j < problems_count(faults); j++)
            g_string_append_printf(list, "%s: %s;", level_name(level_set_get(set, i)),
                                   problems_get(faults, j)->text);
    }
    return g_string_free(list, FALSE);
}

static void assert_faults(const char *sketch, const char *pattern)
{
    g_autoptr(LevelSet) set = quest_set(sketch);
    g_autofree char *faults = list_faults(set);
    g_autofree char *whole = g_strdup_printf("^%s$", pattern);

    if (!g_regex_match_simple(whole, faults, 0, 0))
        g_test_fail_printf("wanted “%s”, but got “%s”", pattern, faults);
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"", ""},
        {"@collision C 5,5 6,6", "A: hot-spot 12 has no action;"},
        {"on 3 say Hi", "A: hot-spot 3 has an action, but is not painted anywhere;"},
        {"@collision # 40,45 40,45", "A: the start is in a wall;"},
        {"exit left to Narnia", "A: there is no room “Narnia” to go to;"},
        {"on enter go A at 5,5\n@collision # 5,4 5,4", "A: the way to “A” leads into a wall;"},
        {"exit left to B\nroom B\n" STRIP(#, 79),
         "A: the way to “B” leads into a wall;B: this room can't be reached from the first;"},
        {"exit left to A\n" STRIP(#, 0), "A: the exit to “A” is walled off;"},
        {"on enter say Hi if lamp", "A: “lamp” is never given as an item, nor set as a flag;"},
        {"on enter give x\non enter set X", "A: “x” is the name of both an item and a flag;"},
        {"on enter set \"a, b\"", "A: “a, b” has a comma, so no condition can name it;"},
        {"on enter show cat", "A: there is no prop “cat” to show or hide;"},
        {"on enter say \"\"", "A: “Say Something” has nothing filled in for “Words”;"},
        {STRIP(#, 60), "A: hot-spot 9 can't be reached;" NO_WAY_TO_END},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *sketch = g_strconcat("room A\n" ENDS, cases[i][0], NULL);

        assert_faults(sketch, cases[i][1]);
    }
    assert_faults("room A", "A: nothing ends the story;");
}

#define STRANDS(room) room ": a step from [^;]* can strand the player[^;]*;"
#define LOCKED "room A\n@collision 9 70,40 72,42\non 9 end if key\n@collision 2 30,5 32,7\n"

static void test_stranding(void)
{
    /* The key is behind the door that it opens. */
    assert_faults(LOCKED "on 2 give key if key", NO_WAY_TO_END);

    /* It can be dropped down a well, which matters only if there is no other. */
    assert_faults(LOCKED "on 2 give key\n@collision 3 5,5 6,6\non 3 take key", "");
    assert_faults(LOCKED "on 2 give key unless found\non 2 set found\n"
                         "@collision 3 5,5 6,6\non 3 take key",
                  STRANDS("A"));

    /* A room with no way back; and two that throw the player to each other for ever. */
    assert_faults("room A\n" ENDS "exit left to B\nroom B", STRANDS("A"));
    assert_faults("room A\n" ENDS "exit left to B\nroom B\nexit right to A", "");
    assert_faults("room A\n" ENDS "exit left to B\nroom B\non enter go C at 1,1\n"
                  "room C\non enter go B at 1,1",
                  STRANDS("A"));

    /* Only from the top of the edge does the player arrive in a pen, with no way out. */
    assert_faults("room A\n" ENDS "exit left to B\nroom B\nexit bottom to A\n"
                  "@collision # 70,0 70,9\n@collision # 70,9 79,9",
                  STRANDS("A"));

    /* The toll can't be walked round, and so the key never gets to the door. */
    assert_faults(LOCKED "on 2 give key\n" STRIP(3, 60) "on 3 take key", NO_WAY_TO_END);
}

/* Each switch is a hot-spot of its own, so every combination of them can be had. */
static char *sketch_switches(int count, const char *consequence)
{
    GString *sketch = g_string_new("room A\n" ENDS);

    for (int i = 0; i < count; i++)
        g_string_append_printf(sketch, "@collision %c %d,5 %d,5\non %d set f%d\non 9 %s if f%d\n",
                               'A' + i, 4 * i, 4 * i, 10 + i, i, consequence, i);
    return g_string_free(sketch, FALSE);
}

static void test_many_flags(void)
{
    g_autofree char *idle = sketch_switches(16, "say Hi");
    g_autofree char *telling = sketch_switches(16, "go A at 40,40");

    assert_faults(idle, "");
    assert_faults(telling, "A: there are too many ways to play[^;]*;");
}

static void test_shipped(gconstpointer name)
{
    g_autoptr(LevelSet) set = load_built_in(name);
    g_autofree char *faults = list_faults(set);
    const QuestSearch *search = quest_story_search(quest_story_of(set));

    g_test_message("%u situations", search->situations);
    g_assert_cmpstr(faults, ==, "");
    g_assert_true(search->is_complete);
    g_assert_cmpuint(g_hash_table_size(search->endings), >, 0);
    for (guint i = 0; i < level_set_count(set); i++)
        g_assert_true(search->visits[i].is_reached && !search->visits[i].has_trap);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/quest/faults", test_faults);
    g_test_add_func("/quest/stranding", test_stranding);
    g_test_add_func("/quest/many-flags", test_many_flags);
    g_test_add_data_func("/quest/story-never-strands", "quest/story.quest", test_shipped);
    g_test_add_data_func("/quest/tutorial-never-strands", "quest/tutorial.quest", test_shipped);
    return g_test_run();
}
