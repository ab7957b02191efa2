/* A process that is killed in mid-save leaves each file and folder wholly old or wholly new. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/edit/set-edits.h"
#include "core/files/files.h"
#include "core/records/progress.h"
#include "core/records/replay-store.h"
#include "support.h"

enum {
    KILLS = 200,
    LONGEST_LIFE = 4000, /* microseconds, which is a few saves */
    FILE_SIZE = 200000,
};

static LevelSet *numbered_level(guint number)
{
    g_autofree char *rows = g_strdup_printf("K*/%u", number);

    return kye_set(g_strdelimit(rows, "0", 'b'));
}

static void save_win(Progress *progress, const LevelSet *set)
{
    progress_raise(progress, set, 0, STANDING_WON);
    progress_save(progress, NULL);
}

static void save_bookmark(ReplayStore *replays, const Play *play)
{
    replay_store_put(replays, REPLAY_BOOKMARK, play);
    replay_store_flush(replays, REPLAY_BOOKMARK, NULL);
}

/* It says when it has begun, so that it is killed at work however busy the machine is. */
G_NORETURN static void save_for_ever(GFile *file, guint first, int told)
{
    g_autoptr(Progress) progress = progress_new(scratch_folder());
    g_autoptr(ReplayStore) replays = replay_store_new(scratch_folder());
    g_autoptr(LevelSet) kept = numbered_level(0);
    g_autoptr(Play) play = play_new(&(Setup){kept});

    close(told);
    for (guint number = first;; number++) {
        g_autoptr(LevelSet) set = numbered_level(number);
        g_autoptr(GBytes) bytes =
            g_bytes_new_take(g_strnfill(FILE_SIZE, "ab"[number % 2]), FILE_SIZE);

        for (guint turn = first; turn < first + 3; turn++) {
            if (turn % 3 == 0)
                file_write(file, bytes, NULL);
            else if (turn % 3 == 1)
                save_win(progress, set);
            else
                save_bookmark(replays, play);
        }
    }
}

static void kill_in_mid_save(GFile *file, guint first, gulong life)
{
    int ends[2];
    char nothing = 0;

    g_assert_no_errno(pipe(ends));

    pid_t child = fork();

    g_assert_cmpint(child, >=, 0);
    if (child == 0)
        save_for_ever(file, first, ends[1]);
    close(ends[1]);
    g_assert_cmpint(read(ends[0], &nothing, 1), ==, 0);
    close(ends[0]);
    g_usleep(life);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
}

static void assert_whole(GFile *file, const LevelSet *kept)
{
    g_autofree char *contents = file_contents(file);
    g_autoptr(Progress) progress = progress_new(scratch_folder());
    g_autoptr(ReplayStore) replays = replay_store_new(scratch_folder());
    g_autoptr(Play) bookmark = replay_store_play(replays, REPLAY_BOOKMARK, kept, 0);

    g_assert_cmpuint(strspn(contents, *contents == 'a' ? "a" : "b"), ==, FILE_SIZE);
    g_assert_true(progress_reload(progress, NULL));
    g_assert_cmpint(progress_standing(progress, kept, 0), ==, STANDING_WON);
    g_assert_nonnull(bookmark);
}

static void test_killed_in_mid_save(void)
{
    g_autofree char *old = g_strnfill(FILE_SIZE, 'a');
    g_autoptr(GFile) file = scratch_file("levels", old);
    g_autoptr(Progress) progress = progress_new(scratch_folder());
    g_autoptr(ReplayStore) replays = replay_store_new(scratch_folder());
    g_autoptr(LevelSet) kept = numbered_level(0);
    g_autoptr(Play) play = play_new(&(Setup){kept});
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);

    save_win(progress, kept);
    save_bookmark(replays, play);
    for (guint i = 1; i <= KILLS; i++) {
        kill_in_mid_save(file, 1001 * i, g_rand_int_range(chance, 0, LONGEST_LIFE));
        assert_whole(file, kept);
    }
}

/* Folders. These stand in for the C library's functions, to stop a save at each of its steps. */

static struct {
    int countdown; /* the call that brings it to 0 goes wrong */
    gboolean kills, has_no_links;
} mishap;

static gboolean goes_wrong(void)
{
    if (mishap.countdown == 0 || --mishap.countdown > 0)
        return FALSE;
    if (mishap.kills)
        raise(SIGKILL);
    errno = ENOSPC;
    return TRUE;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int rename(const char *from, const char *to)
{
    return goes_wrong() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int link(const char *from, const char *to)
{
    return goes_wrong() || mishap.has_no_links ? -1 : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int fsync(int descriptor)
{
    return goes_wrong() ? -1 : 0;
}

int unlink(const char *path)
{
    return mishap.kills && goes_wrong() ? -1 : unlinkat(AT_FDCWD, path, 0);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void put_level(const char *path, const char *title)
{
    g_autofree char *notes = g_strconcat("20\nABCDEFGH\n", title, NULL);
    g_autofree char *text = bombz_level_text("SDO", notes);

    g_object_unref(scratch_file(path, text));
}

/* One level is deleted, two are changed (one through a link), one is new and one is untouched. */
static Document *edit_fresh_folder(void)
{
    g_autofree char *all = g_build_filename(scratch_folder(), "all", NULL);

    remove_tree(all);
    put_level("all/set/1", "ONE");
    put_level("all/set/2", "TWO");
    put_level("all/set/3", "THREE");
    put_level("all/elsewhere/far", "FOUR");

    g_autoptr(GFile) folder = scratch_file("all/set", NULL);
    g_autoptr(GFile) fourth = g_file_get_child(folder, "4");

    g_assert_true(g_file_make_symbolic_link(fourth, "../elsewhere/far", NULL, NULL));

    Document *document = document_open(folder, NULL);

    edit_delete_level(document);
    edit_text(document, FIELD_HINT, "Changed");
    document_go_to(document, 2);
    edit_text(document, FIELD_HINT, "Changed too");
    g_assert_true(edit_add_level(document, NULL));
    return document;
}

/* Hidden files too. */
static guint count_files(const char *name)
{
    g_autofree char *path = g_build_filename(scratch_folder(), name, NULL);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    guint count = 0;

    while (g_dir_read_name(listing))
        count++;
    return count;
}

/* Returns whether it is new. If it is old, the save must work when it is tried again. */
static gboolean assert_folder_is_whole(Document *edited)
{
    g_autoptr(GFile) folder = g_object_ref(document_file(edited));
    g_autoptr(Document) found = document_open(folder, NULL);
    g_autofree char *fourth = g_build_filename(scratch_folder(), "all/set/4", NULL);
    gboolean is_new = level_set_equal(document_set(found), document_set(edited));

    g_assert_cmpuint(count_files("all/set"), ==, is_new ? 5 : 4);
    g_assert_cmpuint(count_files("all/elsewhere"), ==, 1);
    g_assert_true(g_file_test(fourth, G_FILE_TEST_IS_SYMLINK));
    if (!is_new) {
        g_assert_false(document_has_changed_on_disk(edited));
        g_assert_true(document_save(edited, folder, NULL));
    }
    return is_new;
}

/* Returns whether it got as far as that step, and so was killed. */
static gboolean kill_at_step(Document *document, int step, gboolean saves)
{
    pid_t child = fork();
    int status = 0;

    g_assert_cmpint(child, >=, 0);
    if (child == 0) {
        mishap.countdown = step;
        mishap.kills = TRUE;
        if (saves)
            document_save(document, document_file(document), NULL);
        else
            document_open(document_file(document), NULL);
        _exit(0);
    }
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

/* The reader that comes after is killed at each of its steps too. */
static void test_a_folder_is_killed_at_each_step(void)
{
    for (int round = 0; round < 2; round++) {
        guint outcomes[2] = {0};

        mishap.has_no_links = round;
        for (int step = 1, is_killed = TRUE; is_killed; step++) {
            g_autoptr(Document) document = edit_fresh_folder();

            is_killed = kill_at_step(document, step, TRUE);
            for (int later = 1; kill_at_step(document, later, FALSE); later++)
                continue;
            outcomes[assert_folder_is_whole(document)] += is_killed;
        }
        g_test_message("%u kills left it old, and %u new", outcomes[0], outcomes[1]);
        g_assert_cmpuint(outcomes[0], >=, 10);
        g_assert_cmpuint(outcomes[1], >=, 1);
    }
    mishap.has_no_links = FALSE;
}

static void test_a_folder_fails_at_each_step(void)
{
    guint failures = 0;

    for (int step = 1, is_reached = TRUE; is_reached; step++) {
        g_autoptr(Document) document = edit_fresh_folder();
        g_autoptr(GError) error = NULL;

        mishap.countdown = step;
        document_save(document, document_file(document), &error);
        is_reached = mishap.countdown == 0;
        mishap.countdown = 0;
        if (error) {
            g_assert_nonnull(strstr(error->message, "the disk is full"));
            g_assert_cmpuint(count_files("all/set"), ==, 4); /* before any reader could tidy */
            failures++;
        }
        g_assert_cmpint(assert_folder_is_whole(document), ==, error == NULL);
    }
    g_assert_cmpuint(failures, >=, 9);
}

static void test_a_change_after_the_kill_is_kept(void)
{
    for (int step = 1, is_killed = TRUE; is_killed; step++) {
        g_autoptr(Document) document = edit_fresh_folder();
        guint index = 0;

        is_killed = kill_at_step(document, step, TRUE);
        put_level("all/set/2", "THEIRS");

        g_autoptr(Document) found = document_open(document_file(document), NULL);

        g_assert_true(level_set_find(document_set(found), "Theirs", &index));
    }
}

static void test_one_file_leaves_no_extra_level(void)
{
    for (int step = 1, is_killed = TRUE; is_killed; step++) {
        g_autoptr(Document) whole = edit_fresh_folder();
        g_autoptr(GFile) file = g_file_get_child(document_file(whole), "2");
        g_autoptr(Document) one = document_open(file, NULL);

        edit_text(one, FIELD_HINT, "Changed");
        is_killed = kill_at_step(one, step, TRUE);

        g_autoptr(Document) found = document_open(document_file(whole), NULL);

        g_assert_cmpuint(level_set_count(document_set(found)), ==, 4);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/killed-in-mid-save", test_killed_in_mid_save);
    g_test_add_func("/a-folder-is-killed-at-each-step", test_a_folder_is_killed_at_each_step);
    g_test_add_func("/a-folder-fails-at-each-step", test_a_folder_fails_at_each_step);
    g_test_add_func("/a-change-after-the-kill-is-kept", test_a_change_after_the_kill_is_kept);
    g_test_add_func("/one-file-leaves-no-extra-level", test_one_file_leaves_no_extra_level);
    return g_test_run();
}
