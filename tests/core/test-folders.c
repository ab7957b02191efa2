/* Sets that are kept as a folder, with a level in each file. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/edit/draft.h"
#include "core/edit/set-edits.h"
#include "support.h"

static char *text_titled(const char *title)
{
    g_autofree char *notes = g_strdup_printf("20\r\nABCDEFGH\r\n%s", title);

    return bombz_level_text("SDO", notes);
}

/* The names are parted by slashes. Each file's level is titled with its name. */
static Document *open_folder(const char *folder_name, const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, "/", -1);
    g_autoptr(GFile) folder = scratch_file(folder_name, NULL);

    for (char **name = each; *name; name++) {
        g_autofree char *path = g_build_filename(folder_name, *name, NULL);
        g_autofree char *text = text_titled(*name);

        g_object_unref(scratch_file(path, text));
    }
    return document_open(folder, NULL);
}

static void save_and_check(Document *document, GFile *file)
{
    g_autoptr(GError) error = NULL;

    document_save(document, file, &error);
    g_assert_no_error(error);

    g_autoptr(Document) again = document_open(file, NULL);

    g_assert_true(level_set_equal(document_set(again), document_set(document)));
    g_assert_false(document_is_modified(document));
    g_assert_false(document_has_changed_on_disk(document));
}

static void save_in_place(Document *document)
{
    g_autoptr(GFile) folder = g_object_ref(document_file(document));

    save_and_check(document, folder);
}

/* Saving replaces a file, which gives it another. */
static guint64 inode_of(const char *name)
{
    g_autofree char *path = g_build_filename(scratch_folder(), name, NULL);
    GStatBuf status;

    return g_stat(path, &status) == 0 ? status.st_ino : 0;
}

static void assert_holds(const char *name, const char *title)
{
    g_autoptr(GFile) file = scratch_file(name, NULL);
    g_autofree char *contents = file_contents(file);
    g_autofree char *expected = text_titled(title);

    g_assert_cmpstr(contents, ==, expected);
}

static void test_only_changed_files_are_written(void)
{
    g_autoptr(Document) document = open_folder("set", "ONE/TWO");
    guint64 one = inode_of("set/ONE");
    guint64 two = inode_of("set/TWO");

    document_go_to(document, 1);
    edit_text(document, FIELD_HINT, "Changed");
    save_in_place(document);
    g_assert_cmpuint(inode_of("set/ONE"), ==, one);
    g_assert_cmpuint(inode_of("set/TWO"), !=, two);
    assert_holds("set/TWO", "TWO\nChanged\n");
}

static void insert_at(Document *document, guint index)
{
    g_autoptr(LevelSet) set = level_set_copy(document_set(document));
    g_autoptr(Level) level = level_new_blank(set->game);
    g_autofree char *name = g_strdup_printf("A Long Name For Level %u", level_set_count(set));

    level_write_field(level, FIELD_NAME, name);
    level_set_insert(set, index, level);
    document_commit(document, set, index);
}

static void test_new_levels_keep_their_places(void)
{
    static const char *const folders[] = {
        "01/02/03",
        "01-a.bombz/02-b.bombz",
        "1/10/2",
        "castle/castle (copy)/castle 2/castle+",
        "!first/#second/_last",
        "a.BOMBZ/a.bombz/a.txt/a_",
        "été/ünter/雪",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(3);

    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *name = g_strdup_printf("set%zu", i);
        g_autoptr(Document) document = open_folder(name, folders[i]);

        g_test_message("%s", folders[i]);
        for (int gap = (int)level_set_count(document_set(document)); gap >= 0; gap--)
            insert_at(document, gap);
        save_in_place(document);
        for (int more = 0; more < 30; more++) {
            insert_at(document, g_rand_int_range(random, 0,
                                                 (int)level_set_count(document_set(document)) + 1));
            if (more % 3 == 2)
                save_in_place(document);
        }
    }
}

static void test_names_stay_short(void)
{
    g_autoptr(Document) document = open_folder("set", "alpha/omega");

    for (guint i = 0; i < 120; i++) {
        insert_at(document, i < 100 ? i + 1 : i + 2);
        if (i >= 100)
            save_in_place(document);
    }
    for (guint i = 0; i < level_set_count(document_set(document)); i++)
        g_assert_cmpuint(strlen(level_set_get(document_set(document), i)->file_name), <, 60);
}

static void test_a_deleted_level_is_kept(void)
{
    g_autoptr(Document) document = open_folder("set", "1/1~/2/3");

    edit_delete_level(document);
    save_in_place(document);
    g_assert_cmpuint(inode_of("set/1"), ==, 0);
    assert_holds("set/1~", "1~");
    assert_holds("set/1~~", "1");

    document_undo(document);
    save_in_place(document);
    assert_holds("set/1", "1");
}

static void test_a_duplicate_gets_its_own_file(void)
{
    g_autoptr(Document) document = open_folder("set", "A/B");

    g_assert_true(edit_duplicate_level(document, NULL));
    save_in_place(document);
    g_assert_cmpuint(level_set_count(document_set(document)), ==, 3);
    assert_holds("set/A", "A");
}

static void test_another_folder_must_be_empty(void)
{
    g_autoptr(Document) document = open_folder("set", "1/2");
    g_autoptr(Document) other = open_folder("other", "2/3");
    g_autoptr(GFile) fresh = scratch_file("fresh", NULL);
    g_autoptr(GError) error = NULL;

    g_assert_false(document_save(document, document_file(other), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_EMPTY);
    g_assert_false(document_has_changed_on_disk(other));
    save_and_check(document, fresh);
    assert_holds("fresh/1", "1");
}

static void test_a_file_is_not_lost_to_a_second_level(void)
{
    g_autofree char *text = text_titled("ONLY");
    g_autoptr(GFile) file = scratch_file("only", text);
    g_autoptr(GFile) folder = scratch_file("both", NULL);
    g_autoptr(Document) document = document_open(file, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_true(edit_add_level(document, NULL));
    g_assert_false(document_save(document, file, &error));
    g_assert_nonnull(error);
    assert_holds("only", "ONLY");
    save_and_check(document, folder);
    assert_holds("both/01-only.bombz", "ONLY");
}

static void test_a_draft_recovers(void)
{
    g_autoptr(Document) document = open_folder("set", "A;B/C D/E");
    g_autofree char *drafts = g_build_filename(scratch_folder(), "drafts", NULL);
    Draft *draft = draft_new(drafts);
    guint64 untouched = inode_of("set/A;B");

    document_go_to(document, 2);
    edit_text(document, FIELD_NAME, "NEW NAME");
    insert_at(document, 0);
    insert_at(document, 4);
    g_assert_true(draft_write(draft, document, NULL));
    draft_free(draft);

    g_autoptr(GPtrArray) orphans = draft_claim_orphans(drafts);
    g_autoptr(Document) recovered = draft_recover(orphans->pdata[0], NULL);

    g_assert_true(level_set_equal(document_set(recovered), document_set(document)));
    g_assert_false(document_has_changed_on_disk(recovered));
    save_in_place(recovered);
    g_assert_cmpuint(inode_of("set/A;B"), ==, untouched);
    assert_holds("set/E", "New Name\n");
    g_assert_true(document_has_changed_on_disk(document));
}

static void test_a_read_only_file_stops_it_all(void)
{
    g_autoptr(Document) document = open_folder("set", "1/2/3/4");
    g_autofree char *last = g_build_filename(scratch_folder(), "set/4", NULL);
    g_autoptr(GError) error = NULL;

    g_chmod(last, 0444);
    edit_delete_level(document);
    edit_text(document, FIELD_NAME, "Second");
    document_go_to(document, 2);
    edit_text(document, FIELD_NAME, "Last");
    g_assert_false(document_save(document, document_file(document), &error));
    g_assert_cmpstr(error->message, ==, "for “4”, the file is read-only");
    assert_holds("set/1", "1");
    assert_holds("set/2", "2");
    g_assert_false(document_has_changed_on_disk(document));
    g_chmod(last, 0644);
    save_in_place(document);
}

static void test_a_full_disk_leaves_no_new_folder(void)
{
    g_autoptr(Document) document = open_folder("set", "1/2/3");
    g_autoptr(GFile) fresh = scratch_file("fresh", NULL);
    g_autofree char *long_hint = g_strnfill(9000, 'x');
    struct rlimit usual;

    document_go_to(document, 2);
    edit_text(document, FIELD_HINT, long_hint);
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, usual.rlim_max});

    gboolean is_saved = document_save(document, fresh, NULL);

    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_false(is_saved);
    g_assert_false(g_file_query_exists(fresh, NULL));
    save_and_check(document, fresh);
}

static void test_owners_are_kept(void)
{
    g_autoptr(Document) document = open_folder("set", "1/2");
    g_autofree char *path = g_build_filename(scratch_folder(), "set/1", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GStatBuf status;

    if (chown(path, 1234, 5678) != 0) {
        g_test_skip("only root can give a file away");
        return;
    }
    g_chmod(path, 0664);
    edit_text(document, FIELD_HINT, "As a folder");
    save_in_place(document);

    g_autoptr(Document) alone = document_open(file, NULL);

    edit_text(alone, FIELD_HINT, "As a file");
    save_in_place(alone);
    g_stat(path, &status);
    g_assert_cmpuint(status.st_uid, ==, 1234);
    g_assert_cmpuint(status.st_gid, ==, 5678);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0664);
}

static void test_a_journal_reaches_nothing_outside(void)
{
    g_autoptr(Document) document = open_folder("set", "1/2");
    g_autoptr(GFile) outside = scratch_file("outside", "Mine");
    g_autoptr(GFile) journal =
        scratch_file("set/.kyebox-saving", "kyebox-journal 1\n"
                                           "[0b5c5a3e-0000-4000-8000-000000000001]\n"
                                           "name=3\naside=..%2Foutside\nexisted=true\n"
                                           "[0b5c5a3e-0000-4000-8000-000000000002]\n"
                                           "name=..%2Fmoved\naside=1\nexisted=true\n");

    g_assert_false(document_has_changed_on_disk(document));
    g_assert_false(g_file_query_exists(journal, NULL));
    g_assert_true(g_file_query_exists(outside, NULL));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/only-changed-files-are-written", test_only_changed_files_are_written);
    g_test_add_func("/new-levels-keep-their-places", test_new_levels_keep_their_places);
    g_test_add_func("/names-stay-short", test_names_stay_short);
    g_test_add_func("/a-deleted-level-is-kept", test_a_deleted_level_is_kept);
    g_test_add_func("/a-duplicate-gets-its-own-file", test_a_duplicate_gets_its_own_file);
    g_test_add_func("/another-folder-must-be-empty", test_another_folder_must_be_empty);
    g_test_add_func("/a-file-is-not-lost", test_a_file_is_not_lost_to_a_second_level);
    g_test_add_func("/a-draft-recovers", test_a_draft_recovers);
    g_test_add_func("/a-read-only-file-stops-it-all", test_a_read_only_file_stops_it_all);
    g_test_add_func("/a-full-disk-leaves-no-new-folder", test_a_full_disk_leaves_no_new_folder);
    g_test_add_func("/owners-are-kept", test_owners_are_kept);
    g_test_add_func("/a-journal-reaches-nothing-outside", test_a_journal_reaches_nothing_outside);
    return g_test_run();
}
