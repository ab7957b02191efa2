/* A process that is killed in mid-save leaves each file wholly old or wholly new. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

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

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/killed-in-mid-save", test_killed_in_mid_save);
    return g_test_run();
}
