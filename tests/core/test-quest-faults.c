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

#define DOOR "prop door at 40,49 shown as 2x50 blocking whole\n"
#define KEY "prop key at 5,44 shown as key\non touch key give key\non touch key hide key\n"
#define UNLOCKS "on use key on door hide door\n"
#define ROOM_2 QUEST_2 "room A\nstart 20,44\n" ENDS
#define WALLED_IN "A: hot-spot 9 can't be reached;" NO_WAY_TO_END
#define CHOICE_STRANDS(choice) "A: choosing “" choice "” can strand the player[^;]*;"

static void test_faults_of_choices(void)
{
    assert_faults(ROOM_2 "on look moon say Oh\non look moon say Ah",
                  "A: [^;]*“moon”, which is not in this room;");
    assert_faults(ROOM_2 "on reply Yes say Oh",
                  "A: no question in this room offers the reply “Yes”;");
    assert_faults(ROOM_2 "on enter ask Well reply Yes or \"\"",
                  "A: [^;]*nothing filled in for “Second reply”;");
    assert_faults(ROOM_2 "on use spoon on * say Oh", "A: “spoon” is never given[^;]*;");
    assert_faults(ROOM_2 "on enter set up\non use up on * say Oh", "A: “up” is a flag[^;]*;");
    assert_faults(ROOM_2 KEY "on enter send key", "A: there is no prop “key” that travels[^;]*;");
    assert_faults(ROOM_2 KEY "@collision # 0,0 14,49", "A: the prop “key” is always out of reach;");
    assert_faults(ROOM_2 KEY "@collision # 0,0 13,49", "");
}

static void test_stranding_by_choices(void)
{
    assert_faults(ROOM_2 DOOR, WALLED_IN);
    assert_faults(ROOM_2 DOOR KEY UNLOCKS, "");
    assert_faults(ROOM_2 DOOR KEY UNLOCKS
                  "prop well at 9,9 shown as gem\non use * on well take key",
                  CHOICE_STRANDS("well"));
    assert_faults(
        ROOM_2 DOOR KEY UNLOCKS
        "prop well at 9,9 shown as gem\non use * on well take key\non use key on well say No",
        "");
    assert_faults(ROOM_2 DOOR KEY UNLOCKS "on use * on * take key", CHOICE_STRANDS("key"));
    assert_faults(ROOM_2 DOOR KEY UNLOCKS "on look key hide key", CHOICE_STRANDS("key"));
    assert_faults(ROOM_2 DOOR "on enter ask Open? reply Yes or No\non reply Yes hide door",
                  CHOICE_STRANDS("No"));
    assert_faults(ROOM_2 DOOR "on touch door ask Open? reply Yes or No\non reply Yes hide door",
                  "");
    assert_faults(
        ROOM_2
        "on look * ask Eh? reply What or Pardon\non reply What ask Eh? reply What or Pardon\n"
        "on reply Pardon ask Eh? reply What or Pardon",
        CHOICE_STRANDS("Look round"));
}

static void test_the_search_waits_for_props(void)
{
    assert_faults(ROOM_2 "prop gate at 40,49 shown as 2x50 blocking whole path 0,-30", "");
    assert_faults(ROOM_2 "prop gate at 40,49 shown as 4x50 blocking whole path 1,0", WALLED_IN);
    assert_faults(ROOM_2 "prop gate at 40,49 shown as 2x50 blocking whole path 0,-30 travels sent\n"
                         "on touch gate send gate",
                  "");
    assert_faults(
        ROOM_2 DOOR UNLOCKS "prop key at 70,9 shown as key path -40,0\non touch key give key", "");
    assert_faults(ROOM_2 DOOR UNLOCKS
                  "prop key at 70,9 shown as key path -9,0\non touch key give key",
                  "A: hot-spot 9[^;]*;A: an ending[^;]*;A: the prop “key” is always out of "
                  "reach;A: the story can't be finished;");
}

static void test_many_long_paths(void)
{
    g_autoptr(GString) sketch = g_string_new(ROOM_2 "on touch cloud end\n");

    for (int i = 0; i < 490; i++) {
        g_string_append(sketch, "prop cloud at 40,49 shown as 80x50 blocking whole path \"0,0");
        for (int stop = 1; stop < QUEST_MOST_STOPS; stop++)
            g_string_append(sketch, stop % 2 ? " 160,0" : " -160,0");
        g_string_append(sketch, "\"\n");
    }

    g_autoptr(LevelSet) set = quest_set(sketch->str);
    const QuestSearch *search = quest_story_search(quest_story_of(set));

    g_assert_false(search->is_complete);
    g_assert_cmpuint(search->steps, <, 420000); /* the limit, and one path more */
}

static const char *pick(GRand *rand, const char *const *words)
{
    return words[g_rand_int_range(rand, 0, (int)g_strv_length((char **)words))];
}

static LevelSet *random_story(GRand *rand)
{
    static const char *const triggers[] = {"touch p",    "touch q",    "look r",     "look *",
                                           "use a on p", "use * on q", "use b on *", "use b on r",
                                           "reply x",    "reply y",    NULL};
    static const char *const actions[] = {
        "give a", "give b", "take a", "set f", "clear f",
        "hide p", "hide q", "show r", "say s", "ask s reply x or y",
        NULL};
    static const char *const conditions[] = {"",         "",     "",         "if f",
                                             "unless f", "if a", "unless b", NULL};
    g_autoptr(GString) sketch =
        g_string_new(QUEST_2 "room A\nstart 3,44\nprop p at 14,49 shown as 1x50 blocking whole\n"
                             "prop q at 8,44 shown as gem\nprop r at 24,44 hidden as gem\n");

    for (int i = 0; i < 12; i++) {
        const char *trigger = pick(rand, triggers);
        const char *action = i == 0 ? "end" : pick(rand, actions);

        g_string_append_printf(sketch, "on %s %s %s\n", trigger, action, pick(rand, conditions));
    }
    return quest_set(sketch->str);
}

static gboolean is_won_at_random(const LevelSet *set, GRand *rand)
{
    g_autoptr(Play) play = play_new(&(Setup){set, 0, 1});

    for (int i = 0; i < 4000 && play_outcome(play) == OUTCOME_PLAYING; i++)
        play_run(play, pick(rand, (const char *const[]){"555555550", "0", "54", "56", "52", "4444",
                                                        "6666", NULL}));
    return play_outcome(play) == OUTCOME_WON;
}

/* Whatever a player can finish, the search must be able to. */
static void test_the_search_agrees_with_play(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int won = 0, unwinnable = 0;

    for (int i = 0; i < 60; i++) {
        g_autoptr(LevelSet) set = random_story(rand);
        gboolean can_end = g_hash_table_size(quest_story_search(quest_story_of(set))->endings) > 0;
        gboolean is_won = is_won_at_random(set, rand);

        g_assert_true(can_end || !is_won);
        won += is_won;
        unwinnable += !can_end;
    }
    g_assert_true(won > 10 && unwinnable > 10);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/quest/faults", test_faults);
    g_test_add_func("/quest/stranding", test_stranding);
    g_test_add_func("/quest/faults-of-choices", test_faults_of_choices);
    g_test_add_func("/quest/stranding-by-choices", test_stranding_by_choices);
    g_test_add_func("/quest/search-waits-for-props", test_the_search_waits_for_props);
    g_test_add_func("/quest/search-agrees-with-play", test_the_search_agrees_with_play);
    g_test_add_func("/quest/many-long-paths", test_many_long_paths);
    g_test_add_func("/quest/many-flags", test_many_flags);
    g_test_add_data_func("/quest/story-never-strands", "quest/story.quest", test_shipped);
    g_test_add_data_func("/quest/tutorial-never-strands", "quest/tutorial.quest", test_shipped);
    return g_test_run();
}
