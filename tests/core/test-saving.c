#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "core/edit/draft.h"
#include "core/edit/set-edits.h"
#include "core/files/files.h"
#include "support.h"

static char *sample(void)
{
    g_autofree char *one = kye_level_text("Caf\xe9", "K*(");
    g_autofree char *two = kye_level_text("Two", "K *");
    g_autofree char *text = g_strconcat("2\n", one, two, NULL);

    return replace(text, "5\n", "5 \r\n");
}

static Document *open_and_edit(GFile *file, const char *hint)
{
    g_autoptr(Problems) problems = problems_new();
    Document *document = document_open(file, problems);

    document_go_to(document, 1);
    edit_text(document, FIELD_HINT, hint);
    return document;
}

static void assert_contents(GFile *file, const char *expected)
{
    g_autofree char *contents = file_contents(file);

    g_assert_cmpstr(contents, ==, expected);
}

static void test_only_the_edited_line_changes(void)
{
    g_autofree char *before = sample();
    g_autofree char *after = replace(before, "Two\nA hint\n", "Two\nD\xe9j\xe0\r\n");
    g_autoptr(GFile) file = scratch_file("set.kye", before);
    g_autoptr(Document) document = open_and_edit(file, "Déjà");

    g_assert_true(document_save(document, file, NULL));
    assert_contents(file, after);

    edit_text(document, FIELD_HINT, "Ω");
    g_assert_true(document_save(document, file, NULL));

    g_autofree char *as_utf8 = file_contents(file);

    g_assert_true(strstr(as_utf8, "Café") && strstr(as_utf8, "Ω"));
}

static void test_a_new_file_is_plain_with_cr_lf(void)
{
    g_autoptr(Document) document = document_new_blank(all_games[0]);
    g_autoptr(GFile) file = scratch_file("new.kye", NULL);
    g_autofree char *template = read_source_file("data/levels/kye/template.kye");

    g_assert_true(document_save(document, file, NULL));
    g_assert_true(g_str_has_prefix(template, "1\r\n"));
    assert_contents(file, template);
}

static void assert_save_fails(Document *document, GFile *file, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(document_save(document, file, &error));
    g_assert_nonnull(strstr(error->message, cause));
    g_assert_true(document_is_modified(document));
}

static void test_a_failed_save_loses_nothing(void)
{
    g_autofree char *before = sample();
    g_autoptr(GFile) file = scratch_file("set.kye", before);
    g_autoptr(GFile) nowhere = g_file_new_build_filename(scratch_folder(), "gone", "set.kye", NULL);
    g_autoptr(Document) document = open_and_edit(file, "New");
    struct rlimit usual;

    assert_save_fails(document, nowhere, "folder does not exist");

    /* A limit on file size stands in for a full disk. */
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    assert_save_fails(document, file, "too large");
    setrlimit(RLIMIT_FSIZE, &usual);

    g_chmod(g_file_peek_path(file), 0444);
    assert_save_fails(document, file, "read-only");
    assert_contents(file, before);
}

static void test_a_link_is_followed(void)
{
    g_autofree char *before = sample();
    g_autoptr(GFile) file = scratch_file("set.kye", before);
    g_autoptr(GFile) link = scratch_file("link.kye", NULL);

    g_assert_true(g_file_make_symbolic_link(link, "set.kye", NULL, NULL));

    g_autoptr(Document) document = open_and_edit(link, "Linked");

    g_assert_true(document_save(document, link, NULL));

    g_autofree char *after = file_contents(file);

    g_assert_nonnull(strstr(after, "Linked"));
}

static void test_what_is_edited_during_a_save_stays_unsaved(void)
{
    g_autofree char *before = sample();
    g_autoptr(GFile) file = scratch_file("set.kye", before);
    g_autoptr(Document) document = open_and_edit(file, "Saved");
    g_autoptr(Document) snapshot = document_snapshot(document);

    edit_text(document, FIELD_HINT, "Later");
    g_assert_true(document_save(snapshot, file, NULL));
    document_adopt_saved(document, snapshot);
    g_assert_true(document_is_modified(document));
    g_assert_false(document_has_changed_on_disk(document));
    document_undo(document);
    g_assert_false(document_is_modified(document));
}

static void test_reverting_can_be_undone(void)
{
    g_autofree char *before = sample();
    g_autoptr(GFile) file = scratch_file("set.kye", before);
    g_autoptr(Document) document = open_and_edit(file, "Mine");
    g_autoptr(Document) other = open_and_edit(file, "Theirs");

    g_assert_true(document_save(other, file, NULL));
    document_revert(document, other);
    g_assert_cmpstr(document_level(document)->fields[FIELD_HINT], ==, "Theirs");
    g_assert_false(document_is_modified(document) || document_has_changed_on_disk(document));
    document_undo(document);
    g_assert_cmpstr(document_level(document)->fields[FIELD_HINT], ==, "Mine");
    g_assert_true(document_is_modified(document));
}

static void test_a_draft_comes_back(void)
{
    g_autofree char *before = sample();
    g_autoptr(GFile) file = scratch_file("set.kye", before);
    g_autoptr(Document) document = open_and_edit(file, "Unsaved");
    Draft *draft = draft_new(scratch_folder());

    g_assert_true(draft_write(draft, document, NULL));
    draft_free(draft);

    g_autoptr(GPtrArray) orphans = draft_claim_orphans(scratch_folder());
    g_autoptr(GPtrArray) while_claimed = draft_claim_orphans(scratch_folder());

    g_assert_cmpuint(orphans->len, ==, 1);
    g_assert_cmpuint(while_claimed->len, ==, 0);

    g_autoptr(Document) recovered = draft_recover(orphans->pdata[0], NULL);

    g_assert_true(level_set_equal(document_set(recovered), document_set(document)));
    g_assert_cmpuint(document_index(recovered), ==, 1);
    g_assert_false(document_has_changed_on_disk(recovered));
    g_assert_true(document_save(document, file, NULL));
    g_assert_true(document_has_changed_on_disk(recovered));
    g_assert_false(document_has_changed_on_disk(document));
}

static void test_draft_version_1_opens(void)
{
    g_autofree char *contents = read_source_file("tests/data/draft-1");
    g_autoptr(GFile) file = scratch_file("old.draft", contents);
    g_autoptr(GPtrArray) orphans = draft_claim_orphans(scratch_folder());
    g_autoptr(Document) document = draft_recover(orphans->pdata[0], NULL);

    g_assert_cmpstr(level_name(document_level(document)), ==, "Untitled");
}

/* Only the first line may differ, where it was a wrong count. */
static void test_real_files_save_unchanged(void)
{
    g_autoptr(GPtrArray) files = list_real_level_files("kye");
    g_autoptr(GFile) copy = scratch_file("copy.kye", NULL);

    for (guint i = 0; files && i < files->len; i++) {
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(Document) document = document_open(files->pdata[i], problems);

        g_assert_true(document_save(document, copy, NULL));

        g_autofree char *before = file_contents(files->pdata[i]);
        g_autofree char *after = file_contents(copy);

        g_assert_cmpstr(strchr(after, '\n'), ==, strchr(before, '\n'));
        if (problems_count(problems) == 0)
            g_assert_cmpstr(after, ==, before);
    }
}

static void test_only_levels_have_a_size_limit(void)
{
    g_autoptr(GFile) file = scratch_file("atlas.pdf", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(g_malloc0(FILE_MAX_SIZE + 1), FILE_MAX_SIZE + 1);

    g_assert_true(file_write(file, bytes, NULL));
    g_assert_true(file_check_holds_no_levels(file, NULL));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/only-the-edited-line", test_only_the_edited_line_changes);
    g_test_add_func("/new-file", test_a_new_file_is_plain_with_cr_lf);
    g_test_add_func("/failed-save", test_a_failed_save_loses_nothing);
    g_test_add_func("/link", test_a_link_is_followed);
    g_test_add_func("/draft", test_a_draft_comes_back);
    g_test_add_func("/draft-version-1", test_draft_version_1_opens);
    g_test_add_func("/real-files", test_real_files_save_unchanged);
    g_test_add_func("/snapshot", test_what_is_edited_during_a_save_stays_unsaved);
    g_test_add_func("/revert", test_reverting_can_be_undone);
    g_test_add_func("/only-levels-have-a-size-limit", test_only_levels_have_a_size_limit);
    return g_test_run();
}
