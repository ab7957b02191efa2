/* Reading and writing .quest files. */
#include "core/edit/document.h"
#include "games/quest/schemas.h"
#include "quests.h"

#define SAMPLE "tests/data/quest-1"
#define SAMPLE_2 "tests/data/quest-2"

#define KINDS_OF_VERSION_2                                                                         \
    (1U << QUEST_ITEM | 1U << QUEST_HERO | 1U << QUEST_ASK | 1U << QUEST_SEND | 1U << QUEST_RIDE)

static char *written(const LevelSet *set)
{
    g_autoptr(GBytes) bytes = level_set_to_bytes(set);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_error(const char *text, guint line, const char *words)
{
    g_autoptr(Problems) problems = problems_new();

    g_assert_null(parse_text(text, problems));

    const Problem *error = problems_first_error(problems);

    if (error->line != line || !strstr(error->text, words))
        g_test_fail_printf("wanted %u: %s, but got %u: %s", line, words, error->line, error->text);
}

static void test_version_1(void)
{
    g_autofree char *text = read_source_file(SAMPLE);
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    Setup setup = setup_for(set, 0, 1);
    g_autoptr(Play) play = play_new(&setup);
    guint kinds = 0;

    for (guint i = 0; i < level_set_get(set, 0)->properties->len; i++)
        kinds |= 1U << quest_kind(level_property(level_set_get(set, 0), i));
    g_assert_cmphex(kinds, ==, ((1U << QUEST_KINDS) - 1) & ~KINDS_OF_VERSION_2);
    g_assert_cmpstr(level_name(level_set_get(set, 0)), ==, "Café \"Zoë\" \\ Bar");
    quest_play_on(play, "0 4*28 6*48 8*11");

    g_autofree char *printed = print_play(play);

    g_assert_true(g_str_has_suffix(
        printed, "state=won room=1 x=60 y=33 saying=0 items=\"\" flags=\"door open\"\n"));
}

static void test_version_2(void)
{
    g_autofree char *text = read_source_file(SAMPLE_2);
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    g_autoptr(Play) play = play_new(&(Setup){set, 0, 1});
    g_autoptr(Level) room = level_copy(level_set_get(set, 0));
    g_autoptr(GString) afresh = g_string_new(NULL);

    quest_play_on(play, "6*12 00066633 6*22 9906560 5*40");
    g_assert_cmpint(play_outcome(play), ==, OUTCOME_WON);

    /* The sample is spelt as the writer would spell it, but for its comment. */
    level_forget_origin(room);
    set->game->format->write_level(room, afresh);
    g_assert_true(g_str_has_prefix(afresh->str, QUEST_2));
    g_assert_cmpstr(strstr(afresh->str, "room "), ==, strstr(text, "room "));
}

static void test_the_version_rises_only_when_it_must(void)
{
    g_autofree char *text = read_source_file(SAMPLE);
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    g_autoptr(LevelSet) edited = level_set_copy(set);
    g_autoptr(Level) moved = level_copy(level_set_get(set, 0));

    property_set(level_property(moved, 2), QUEST_PROP_PLACE, "11,46");
    level_set_replace(edited, 0, moved);

    g_autofree char *old = written(edited);
    g_autoptr(Level) solid = level_copy(moved);

    property_set(level_property(solid, 2), QUEST_PROP_BLOCKING, "foot");
    level_set_replace(edited, 0, solid);

    g_autofree char *new = written(edited);
    g_autoptr(GString) wanted = g_string_new(old);

    g_assert_true(g_str_has_prefix(old, "kyebox-quest 1\n"));
    g_string_replace(wanted, "kyebox-quest 1", "kyebox-quest 2", 1);
    g_string_replace(wanted, "as key unless", "as key blocking foot unless", 1);
    g_assert_cmpstr(new, ==, wanted->str);
}

static void test_what_needs_version_2(void)
{
    static const char *const lines[] = {
        "prop a at 1,1 shown as 2x2",
        "prop a at 1,1 shown as drawn\n|1 2",
        "prop a at 1,1 shown as key blocking foot",
        "prop a at 1,1 shown as key path 1,1",
        "item a as key",
        "hero front as cat",
        "on look * end",
        "on 2 ask a reply b or c",
        "on 2 send a",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *sketch = g_strconcat(QUEST_2 "room A\n", lines[i], NULL);
        g_autofree char *text = quest_text(sketch + strlen(QUEST_2));
        g_autoptr(LevelSet) set = quest_set(sketch);

        assert_error(text, 3, "to begin with “kyebox-quest 2”");
    }
}

static void test_bad_lines(void)
{
    static const struct {
        const char *lines;
        guint line;
        const char *words;
    } cases[] = {
        {"dance", 3, "can't begin with “dance”"},
        {"on 2 sing", 3, "“sing” is not an action"},
        {"on 1 end", 3, "“1” is not one of: enter, touch, look, use, reply, 2, 3"},
        {"on 26 end", 3, "“26” is not one of"},
        {"on 2 say \"Hello", 3, "never closed"},
        {"on 2 say Hello there", 3, "should read “on WHEN say WORDS"},
        {"on 2 go B", 3, "should read “on WHEN go ROOM at X,Y"},
        {"on 2 end if", 3, "should read"},
        {"on 2 play kazoo", 3, "“kazoo” is not one of: chime"},
        {"start 80,0", 3, "“80,0” is not a place"},
        {"start 1,1\n\nstart 2,2", 5, "already has “start”, on line 3"},
        {"hint two words", 3, "one text"},
        {"exit north to A", 3, "left, right, top, bottom"},
        {"prop a at 1,1 shown as 12/34/", 3, "is not one of: drawn, key"},
        {"prop a at 1,1 shown as drawn", 3, "rows should follow"},
        {"prop a at 1,1 shown as drawn\n|12\n|123", 5, "is 3 wide, but its first is 2"},
        {"prop a at 1,1 shown as drawn\n|1é", 4, "“é” at x = 1"},
        {"prop a at 1,1 shown as drawn\n|", 4, "from 1 by 1"},
        {"prop a at 1,1 shown as drawn\n|12 3", 4, "frames must be of one width"},
        {"prop a at 1,1 shown as drawn\n|12 34\n|1 234", 5, "frames must be of one width"},
        {"hero side as drawn\n|1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", 4, "limit of 16"},
        {"prop a at 1,1 shown as 81x1", 3, "1x1 … 80x50"},
        {"prop a at 1,1 shown as key path \"1,1 2\"", 3, "“1,1 2” is not a path"},
        {"prop a at 1,1 shown as key path 0,161", 3, "is not a path"},
        {"prop a at 1,1 shown as key pace warp", 3, "is not one of: crawl, slow, fast"},
        {"prop a at 1,1 shown as key pace slow path 1,1", 3, "[path STOPS] [pace SPEED]"},
        {"on use key in door end", 3, "should read “on use ITEM on PROP end"},
        {"on 2 ask Well reply Yes", 3, "reply REPLY or REPLY [or REPLY]"},
        {"@colour G 7,2 7,2", 6, "“G” at x = 7"},
        {"@depth o 0,0 0,0", 55, "“o” at x = 0"},
        {"@collision 1 79,49 79,49", 155, "“1” at x = 79"},
        {"depth\n...", 4, "depth plane needs 50 rows of 80 characters, but row 0 has 3"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *sketch = g_strconcat("room A\n", cases[i].lines, NULL);
        g_autofree char *text = quest_text(sketch);

        assert_error(text, cases[i].line, cases[i].words);
    }
    assert_error("kyebox-quest 3\n", 1, "needs a newer Kyebox");
    assert_error("\nkyebox-quest one\n", 2, "should read “kyebox-quest 2”");
    assert_error("kyebox-quest 1\n", 1, "no rooms");
    assert_error("kyebox-quest 1\n# Hm\nstart 1,1\n", 3, "“room” line should come first");
    assert_error("kyebox-quest 1\nroom A\n", 2, "no colour plane");
}

static char *repeat(const char *before, const char *after, int count)
{
    GString *sketch = g_string_new("room A");

    for (int i = 0; i < count; i++)
        g_string_append_printf(sketch, "\n%s%d%s", before, i, after);

    g_autofree char *whole = g_string_free(sketch, FALSE);

    return quest_text(whole);
}

static void test_limits(void)
{
    g_autofree char *enough = repeat("on 2 set f", "", 256);
    g_autofree char *flags = repeat("on 2 set f", "", 257);
    g_autofree char *props = repeat("prop p", " at 1,1 shown as key", 257);
    g_autofree char *actions = repeat("on 2 say ", "", 501);
    g_autofree char *rooms = repeat("room ", "", 250);
    g_autoptr(LevelSet) set = parse_text(enough, NULL);

    g_assert_nonnull(set);
    assert_error(flags, 2, "limit of 256");
    assert_error(props, 2, "limit of 256");
    assert_error(actions, 503, "limit of 500");
    assert_error(rooms, 2 + 250 * 154, "limit of 250");
}

static void test_a_story_over_a_limit_is_not_saved(void)
{
    g_autofree char *full = repeat("on 2 say ", "", 500);
    g_autoptr(GFile) file = scratch_file("full.quest", full);
    g_autoptr(Document) document = document_open(file, NULL);
    g_autoptr(Level) room = level_copy(document_level(document));
    g_autoptr(GError) error = NULL;

    g_ptr_array_add(room->properties,
                    property_copy(level_property(room, room->properties->len - 1)));

    g_autoptr(LevelSet) set = level_set_copy(document_set(document));

    level_set_replace(set, 0, room);
    document_commit(document, set, 0); /* which checks nothing */
    g_assert_false(document_save(document, file, &error));
    g_assert_nonnull(strstr(error->message, "limit of 500"));
    g_assert_true(document_is_modified(document));

    g_autoptr(LevelSet) kept = level_set_load(file, "", NULL);

    g_assert_nonnull(kept);
}

static void test_unedited_is_unchanged(void)
{
    g_autofree char *text = read_source_file(SAMPLE);
    g_autoptr(LevelSet) clean = parse_text(text, NULL);

    for (const char *const *end = (const char *[]){"\n", "\r\n", NULL}; *end; end++) {
        g_autofree char *other = g_strchomp(replace(text, "\n", *end));
        g_autoptr(LevelSet) set = parse_text(other, NULL);
        g_autoptr(GString) again = g_string_new(NULL);

        set->game->format->write(set, again);
        g_assert_true(level_set_equal(set, clean));
        g_assert_cmpstr(again->str, ==, other);
    }
}

static void test_edit_changes_only_its_line(void)
{
    g_autofree char *text = read_source_file(SAMPLE);
    g_autofree char *wanted = replace(text, "hint   Hello", "hint \"Say \\\"Hi\\\"\"");
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    g_autoptr(Level) room = level_copy(level_set_get(set, 0));

    level_write_field(room, FIELD_HINT, "Say \"Hi\"");
    level_set_replace(set, 0, room);

    g_autofree char *after = written(set);

    g_assert_cmpstr(after, ==, wanted);
    g_ptr_array_set_size(room->properties, 1);

    g_autofree char *gutted = written(set);

    g_assert_nonnull(strstr(gutted, "# The lock.\n"));
    g_assert_null(strstr(gutted, "\non "));
}

static void test_written_afresh(void)
{
    g_autofree char *text = read_source_file(SAMPLE);
    g_autoptr(LevelSet) sample = parse_text(text, NULL);
    g_autoptr(LevelSet) story = load_built_in("quest/story.quest");
    g_autoptr(LevelSet) fresh = level_set_new(story->game);

    level_set_append_all(story, sample);
    for (guint i = 0; i < level_set_count(story); i++) {
        g_autoptr(Level) room = level_copy(level_set_get(story, i));

        level_forget_origin(room);
        level_set_append(fresh, room);
    }

    g_autofree char *again = written(fresh);
    g_autoptr(LevelSet) reread = parse_text(again, NULL);

    g_assert_true(level_set_equal(reread, story));
}

/* Whatever is done to the lines before the planes, it is refused or it survives saving. */
static void test_mutations(void)
{
    static const char scraps[] = " \"\\\n|#,09.o\t";
    g_autofree char *text = read_source_file(SAMPLE);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    int reach = (int)(strstr(text, "\ncolour\n") - text);
    int accepted = 0;

    for (int round = 0; round < 200; round++) {
        g_autofree char *mutant = g_strdup(text);
        g_autoptr(Problems) problems = problems_new();

        mutant[g_rand_int_range(chance, 15, reach)] = scraps[round % strlen(scraps)];

        g_autoptr(LevelSet) set = parse_text(mutant, problems);

        if (!set) {
            g_assert_cmpuint(problems_first_error(problems)->line, >, 0);
            continue;
        }

        g_autoptr(Level) room = level_copy(level_set_get(set, 0));
        g_autoptr(GString) alone = g_string_new(NULL);

        level_forget_origin(room);
        set->game->format->write_level(room, alone);

        g_autoptr(LevelSet) reread = parse_text(alone->str, NULL);

        g_assert_true(level_equal(level_set_get(reread, 0), room));
        accepted++;
    }
    g_assert_true(accepted > 20 && accepted < 180);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/quest/version-1", test_version_1);
    g_test_add_func("/quest/version-2", test_version_2);
    g_test_add_func("/quest/version-rises", test_the_version_rises_only_when_it_must);
    g_test_add_func("/quest/what-needs-version-2", test_what_needs_version_2);
    g_test_add_func("/quest/bad-lines", test_bad_lines);
    g_test_add_func("/quest/limits", test_limits);
    g_test_add_func("/quest/over-a-limit-is-not-saved", test_a_story_over_a_limit_is_not_saved);
    g_test_add_func("/quest/unedited-is-unchanged", test_unedited_is_unchanged);
    g_test_add_func("/quest/edit-changes-only-its-line", test_edit_changes_only_its_line);
    g_test_add_func("/quest/written-afresh", test_written_afresh);
    g_test_add_func("/quest/mutations", test_mutations);
    return g_test_run();
}
