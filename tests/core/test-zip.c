/* Packs that come as zip files. */
#include <archive.h>
#include <archive_entry.h>

#include "core/edit/document.h"
#include "core/edit/set-edits.h"
#include "core/files/files.h"
#include "core/files/level-zip.h"
#include "support.h"

enum {
    LOCAL_METHOD_AT = 8,
    CENTRAL_METHOD_AT = 10,
    IMPLODED = 6
};

/* From names and contents in turn. */
static GBytes *make_zip(const char *const *files)
{
    gsize room = 1 << 20, size = 0;
    char *data = g_malloc(room);
    struct archive *zip = archive_write_new();

    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open_memory(zip, data, room, &size);
    for (; *files; files += 2) {
        struct archive_entry *entry = archive_entry_new();

        archive_entry_set_pathname(entry, files[0]);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(zip, entry);
        archive_write_data(zip, files[1], strlen(files[1]));
        archive_entry_free(entry);
    }
    g_assert_cmpint(archive_write_free(zip), ==, ARCHIVE_OK);
    return g_bytes_new_take(data, size);
}

#define ZIP(...) make_zip((const char *const[]){__VA_ARGS__, NULL})

static char *kye_file(const char *name)
{
    g_autofree char *level = kye_level_text(name, "K*");

    return g_strconcat("1\n", level, NULL);
}

/* Takes the zip. The patterns are for the levels' names, and for the problems with their files. */
static void expect(GBytes *taken, const char *names_pattern, const char *problems_pattern)
{
    g_autoptr(GBytes) zip = taken;
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LevelSet) set = level_zip_parse(zip, "z", problems);
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GString) said = g_string_new(NULL);

    for (guint i = 0; set && i < level_set_count(set); i++)
        g_string_append_printf(names, "%s;", level_name(level_set_get(set, i)));
    for (guint i = 0; i < problems_count(problems); i++)
        g_string_append_printf(said, "%s: %s;", problems_get(problems, i)->file,
                               problems_get(problems, i)->text);
    g_test_message("%s %s", names->str, said->str);
    g_assert_true(g_pattern_match_simple(names_pattern, names->str));
    g_assert_true(g_pattern_match_simple(problems_pattern, said->str));
    g_assert_true(!set == !!problems_first_error(problems));
}

static void test_what_forms_the_set(void)
{
    g_autofree char *a = kye_file("A");
    g_autofree char *b = kye_file("B");
    g_autofree char *tabbed = replace(b, "K*", "K\t*");
    g_autofree char *bombz = bombz_level_text("SDO", "20\nPASSWORD\nBomb\n");
    g_autofree char *quest = read_source_file("tests/data/quest-1");

    expect(ZIP("B.KYE", b, "../A.KYE", a, "KYE.DOC", "How to play"), "A;B;", "");
    expect(ZIP("p/a", a, "p/READ.ME", b, "__MACOSX/p/a", b, "p/.a", b, "p/a~", b), "A;", "");
    expect(ZIP("1", bombz, "2", a, "3", b), "A;B;", "z/1: this file is for Bombz, but*play it;");
    expect(ZIP("1", a, "2", bombz, "3", bombz), "Bomb;Bomb;", "z/1: this file is for Kye, but*");
    expect(ZIP("1", quest, "2", quest), "?*", "z/2: only the first story*");
    expect(ZIP("1", tabbed, "2", a), "A;", "z/1: this row has tabs*passed over;");
    expect(ZIP("1", tabbed), "", "z/1: this row has tabs*spaces;");
    expect(ZIP("2", a, "10", b), "B;A;", "z: *“02”;");
    expect(ZIP("notes", "Nothing here"), "", "z: the zip file has no level files;");
    expect(ZIP("inner.zip", "PK\3\4"), "", "z/inner.zip: a zip file inside another*");
}

static void test_limits(void)
{
    g_autofree char *a = kye_file("A");
    g_autofree char *half = g_strnfill(9 << 20, ' ');

    expect(ZIP("a", a, "b", half, "c", half), "", "z: unpacked, *16 MiB;");
}

static void test_a_missing_method_is_named(void)
{
    g_autofree char *a = kye_file("A");
    gsize size = 0;
    char *data = g_bytes_unref_to_data(ZIP("a", a), &size);

    data[LOCAL_METHOD_AT] = IMPLODED;
    for (gsize at = 0; at + CENTRAL_METHOD_AT < size; at++) {
        if (memcmp(data + at, "PK\1\2", 4) == 0)
            data[at + CENTRAL_METHOD_AT] = IMPLODED;
    }
    expect(g_bytes_new_take(data, size), "", "z/a: *imploded*");
}

static void test_a_cut_download(void)
{
    g_autofree char *a = kye_file("A");
    g_autoptr(GBytes) whole = ZIP("a", a);

    expect(g_bytes_new_from_bytes(whole, 0, 80), "", "z*: *");
}

static void test_it_is_saved_outside(void)
{
    g_autofree char *a = kye_file("A");
    g_autoptr(GBytes) zip = ZIP("a.kye", a);
    g_autoptr(GFile) file = scratch_file("no-extension", NULL);
    g_autoptr(GFile) copy = scratch_file("copy.kye", NULL);

    g_assert_true(file_write(file, zip, NULL));

    g_autoptr(Document) document = document_open(file, NULL);

    g_assert_null(document_stamp(document));
    g_assert_false(document_is_modified(document));
    g_assert_true(document_save(document, copy, NULL));

    g_autofree char *saved = file_contents(copy);

    g_assert_cmpstr(saved, ==, a);
}

static void test_a_zip_is_not_saved_over(void)
{
    g_autofree char *source = g_build_filename(SOURCE_FOLDER, "tests/data/zip-1", NULL);
    g_autoptr(GFile) original = g_file_new_for_path(source);
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GFile) zip = g_file_new_tmp(NULL, &stream, NULL);
    g_autoptr(Document) document = document_new_blank(all_games[0]);
    g_autoptr(GError) error = NULL;

    g_assert_true(g_file_copy(original, zip, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
    g_assert_false(document_save(document, zip, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS);
    g_assert_true(file_is_zip(zip));
    g_file_delete(zip, NULL, NULL);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/set", test_what_forms_the_set);
    g_test_add_func("/limits", test_limits);
    g_test_add_func("/missing-method", test_a_missing_method_is_named);
    g_test_add_func("/cut-download", test_a_cut_download);
    g_test_add_func("/saved-outside", test_it_is_saved_outside);
    g_test_add_func("/not-saved-over", test_a_zip_is_not_saved_over);
    return g_test_run();
}
