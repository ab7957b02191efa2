#include "core/files/versioned-keyfile.h"
#include "core/records/progress.h"
#include "support.h"

static Progress *load(void)
{
    Progress *progress = progress_new(scratch_folder());

    g_assert_true(progress_reload(progress, NULL));
    return progress;
}

static void test_version_1_opens(void)
{
    g_autofree char *sample = read_source_file("tests/data/progress-1");
    g_autoptr(GFile) file = scratch_file("progress", sample);
    g_autoptr(Progress) progress = load();
    g_autoptr(LevelSet) won = kye_set("K*");
    g_autoptr(LevelSet) other = kye_set("K *");

    g_assert_cmpint(progress_standing(progress, won, 0), ==, STANDING_WON);
    g_assert_cmpint(progress_standing(progress, other, 0), ==, STANDING_UNSEEN);
}

static void test_two_writers_lose_nothing(void)
{
    g_autoptr(Progress) first = load();
    g_autoptr(Progress) second = load();
    g_autoptr(LevelSet) a = kye_set("K*");
    g_autoptr(LevelSet) b = kye_set("K *");

    g_assert_true(progress_raise(first, a, 0, STANDING_WON));
    g_assert_true(progress_raise(second, a, 0, STANDING_REACHED));
    g_assert_true(progress_raise(second, b, 0, STANDING_REACHED));
    g_assert_true(progress_save(first, NULL));
    g_assert_true(progress_save(second, NULL));
    g_assert_false(progress_raise(second, a, 0, STANDING_WON));

    g_autoptr(Progress) later = load();

    g_assert_cmpint(progress_standing(later, a, 0), ==, STANDING_WON);
    g_assert_cmpint(progress_standing(later, b, 0), ==, STANDING_REACHED);
}

static LevelSet *set_of(const char *order)
{
    LevelSet *set = level_set_new(all_games[0]);

    for (; *order; order++) {
        g_autofree char *rows = g_strdup_printf("K*%c", *order);
        g_autoptr(LevelSet) one = kye_set(rows);

        level_set_append_all(set, one);
    }
    return set;
}

static void assert_survey(Progress *progress, const char *order, const char *expected)
{
    g_autoptr(LevelSet) set = set_of(order);
    g_autofree Standing *standings = progress_list_standings(progress, set);

    for (guint i = 0; expected[i]; i++)
        g_assert_cmpint(".ow"[standings[i]], ==, expected[i]);
}

static void test_two_may_be_skipped_and_order_is_no_matter(void)
{
    g_autoptr(Progress) progress = load();
    g_autoptr(LevelSet) set = set_of("1234567");

    assert_survey(progress, "1234567", "ooo....");
    progress_raise(progress, set, 1, STANDING_WON);
    progress_raise(progress, set, 6, STANDING_REACHED);
    assert_survey(progress, "1234567", "owoo..o");
    assert_survey(progress, "7654321", "ooo..w.");
}

static void assert_kept(const char *contents, KeyFileError code, const char *kept_as)
{
    g_autoptr(GFile) file = scratch_file("progress", contents);
    g_autoptr(GFile) kept = scratch_file(kept_as, NULL);
    g_autoptr(Progress) progress = progress_new(scratch_folder());
    g_autoptr(LevelSet) set = kye_set("K*");
    g_autoptr(GError) error = NULL;

    g_assert_true(progress_raise(progress, set, 0, STANDING_WON));
    g_assert_false(progress_save(progress, &error));
    g_assert_error(error, KEYFILE_ERROR, (int)code);
    g_assert_cmpint(progress_standing(progress, set, 0), ==, STANDING_WON);

    g_autofree char *after = file_contents(kept);

    g_assert_cmpstr(after, ==, contents);
}

static void test_a_newer_file_is_left_alone(void)
{
    assert_kept("kyebox-progress 99\nwho knows", KEYFILE_ERROR_TOO_NEW, "progress");
}

static void test_a_damaged_file_is_set_aside(void)
{
    assert_kept("kyebox-progress 1\n[kye", KEYFILE_ERROR_DAMAGED, "progress.damaged-1");
    assert_kept("rubbish", KEYFILE_ERROR_DAMAGED, "progress.damaged-2");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/version-1-opens", test_version_1_opens);
    g_test_add_func("/two-writers", test_two_writers_lose_nothing);
    g_test_add_func("/skipping", test_two_may_be_skipped_and_order_is_no_matter);
    g_test_add_func("/newer", test_a_newer_file_is_left_alone);
    g_test_add_func("/damaged", test_a_damaged_file_is_set_aside);
    return g_test_run();
}
