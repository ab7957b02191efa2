/* What is not a level file, alone and in a folder of levels. */
#include <unistd.h>

#include "core/edit/set-edits.h"
#include "support.h"

static void assert_refused(const char *text, const char *words)
{
    g_autoptr(Problems) problems = problems_new();

    g_assert_null(parse_text(text, problems));
    g_assert_cmpuint(problems_count(problems), ==, 1);
    g_test_message("%s", problems_get(problems, 0)->text);
    g_assert_nonnull(strstr(problems_get(problems, 0)->text, words));
}

static void test_documents_are_named(void)
{
    g_autofree char *objects = read_source_file("tests/data/xye-1");
    g_autofree char *embedded = read_source_file("tests/data/xye-2");
    g_autofree char *level = kye_level_text("One", "K*");
    g_autofree char *rich = g_strconcat("{\\rtf1\\ansi\n1\n", level, "}", NULL);

    assert_refused(objects, "XML");
    assert_refused(embedded, "XML");
    assert_refused(rich, "RTF");
    assert_refused("%PDF-1.4\n", "PDF");
}

static void test_mostly_repairs(void)
{
    static const char *const lines[] = {
        "31415926535897932384626433832795028841971693993751\n",
        "1,2,3,4,5,6,7,8,9,1,2,3,4,5,66\n",
        "Some words\nand then a solution:\n\n66666222224444488888666\nwhich wins.\n",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GString) text = g_string_new(NULL);

        for (int count = 0; count < 40; count++)
            g_string_append(text, lines[i]);
        assert_refused(text->str, "not a level file");
    }
}

static void test_noise_with_a_row_in_it(void)
{
    g_autofree char *level = kye_level_text("One", "K\t*");
    g_autofree char *noise = g_strnfill(5000, '\2');
    g_autofree char *text = g_strconcat(noise, "\n", level, NULL);

    assert_refused(text, "not a level file");
}

static void test_an_unknown_margin(void)
{
    g_autofree char *level = kye_level_text("One", "K*");
    g_autofree char *text = replace(level, "\n", "\n||| ");

    assert_refused(text, "not a level file");
}

static void test_a_name_may_be_a_tag(void)
{
    g_autofree char *level = kye_level_text("<html>", "K*");
    g_autofree char *text = g_strconcat("2\n", level, NULL);
    g_autoptr(LevelSet) set = parse_text(text, NULL);

    g_assert_cmpstr(level_name(level_set_get(set, 0)), ==, "<html>");
}

static void put(const char *name, const char *contents, off_t size)
{
    g_autoptr(GFile) file = scratch_file(name, contents);

    g_assert_cmpint(truncate(g_file_peek_path(file), MAX(size, (off_t)strlen(contents))), ==, 0);
}

static void test_a_folder_passes_over_them(void)
{
    g_autofree char *level = bombz_level_text("SDO", "20\nPASSWORD\nOne\n");
    g_autofree char *objects = read_source_file("tests/data/xye-1");
    g_autoptr(GFile) folder = scratch_file("set", NULL);
    g_autoptr(GFile) video = scratch_file("set/video", NULL);
    g_autoptr(Problems) problems = problems_new();

    put("set/level", level, 0);
    put("set/other.xye", objects, 0);
    put("set/video", "RIFF....AVI ", 40 << 20);

    g_autoptr(Document) document = document_open(folder, problems);

    g_assert_cmpuint(level_set_count(document_set(document)), ==, 1);
    g_assert_cmpuint(problems_count(problems), ==, 2);
    g_assert_nonnull(document_stamp(document));
    edit_text(document, FIELD_HINT, "Changed");
    g_assert_true(document_save(document, folder, NULL));
    g_assert_true(g_file_query_exists(video, NULL));

    put("set/too-large", level, 40 << 20);
    g_assert_null(level_set_load(folder, "set", problems));
    g_assert_nonnull(strstr(problems_first_error(problems)->text, "16 MiB"));
}

static Problems *load_numbered(const char *folder_name, int digits)
{
    g_autofree char *level = bombz_level_text("SDO", "20\nPASSWORD\nOne\n");
    g_autoptr(GFile) folder = scratch_file(folder_name, NULL);
    Problems *problems = problems_new();

    for (int i = 1; i <= 11; i++) {
        g_autofree char *name = g_strdup_printf("%s/level%0*d", folder_name, digits, i);

        put(name, level, 0);
    }

    g_autoptr(LevelSet) set = level_set_load(folder, "", problems);

    g_assert_cmpstr(level_set_get(set, 1)->file_name, ==, digits == 1 ? "level10" : "level02");
    return problems;
}

static void test_numbers_out_of_order(void)
{
    g_autoptr(Problems) bare = load_numbered("bare", 1);
    g_autoptr(Problems) padded = load_numbered("padded", 2);

    g_assert_cmpuint(problems_count(padded), ==, 0);
    g_assert_cmpuint(problems_count(bare), ==, 1);
    g_assert_nonnull(strstr(problems_get(bare, 0)->text, "“level02”"));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/documents", test_documents_are_named);
    g_test_add_func("/mostly-repairs", test_mostly_repairs);
    g_test_add_func("/noise", test_noise_with_a_row_in_it);
    g_test_add_func("/unknown-margin", test_an_unknown_margin);
    g_test_add_func("/name-like-a-tag", test_a_name_may_be_a_tag);
    g_test_add_func("/folder/passes-over", test_a_folder_passes_over_them);
    g_test_add_func("/folder/numbers", test_numbers_out_of_order);
    return g_test_run();
}
