#include "support.h"

#include <glib/gstdio.h>

#include "core/edit/set-edits.h"
#include "gio-leaks.h"

static char *scratch_root;

void remove_tree(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);

        remove_tree(child);
    }
    g_remove(path);
}

static void remove_scratch(void)
{
    remove_tree(scratch_root);
}

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks in GLib 2.74 and so fails under ASan. */
const char *scratch_folder(void)
{
    g_autofree char *path = g_build_filename(scratch_root, g_test_get_path(), NULL);

    g_assert_cmpint(g_mkdir_with_parents(path, 0700), ==, 0);
    return g_intern_string(path);
}

void init_tests(int *argc, char ***argv)
{
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_test_init(argc, argv, NULL);
    scratch_root = g_dir_make_tmp("kyebox-test-XXXXXX", NULL);
    atexit(remove_scratch);
}

char *kye_level_text(const char *name, const char *rows)
{
    static const char wall[] = "555555555555555555555555555555\n";
    g_auto(GStrv) inside = g_strsplit(rows, "/", -1);
    GString *text = g_string_new(NULL);

    g_string_append_printf(text, "%s\nA hint\nWell done\n%s", name, wall);
    for (guint y = 0; y < 18; y++)
        g_string_append_printf(text, "5%-28s5\n", y < g_strv_length(inside) ? inside[y] : "");
    return g_string_free(g_string_append(text, wall), FALSE);
}

LevelSet *parse_text(const char *text, Problems *problems)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    return level_set_parse(bytes, problems);
}

LevelSet *kye_set(const char *rows)
{
    g_autofree char *level = kye_level_text("Test", rows);
    g_autofree char *text = g_strconcat("1\n", level, NULL);

    return parse_text(text, NULL);
}

char *bombz_level_text(const char *rows, const char *notes)
{
    g_auto(GStrv) given = g_strsplit(rows, "/", -1);
    GString *text = g_string_new(NULL);

    for (guint y = 0; y < 15; y++)
        g_string_append_printf(text, "%-20s\n", y < g_strv_length(given) ? given[y] : "");
    return g_string_free(g_string_append(text, notes), FALSE);
}

LevelSet *bombz_set(const char *rows)
{
    g_autofree char *text = bombz_level_text(rows, "20\nPASSWORD\nTest\n");

    return parse_text(text, NULL);
}

LevelSet *load_built_in(const char *name)
{
    g_autoptr(GFile) file = built_in_file(name);
    g_autoptr(Problems) problems = problems_new();
    LevelSet *set = level_set_load(file, name, problems);

    g_assert_cmpuint(problems_count(problems), ==, 0);
    return set;
}

char *file_contents(GFile *file)
{
    char *contents = NULL;

    g_assert_true(g_file_load_contents(file, NULL, &contents, NULL, NULL, NULL));
    return contents;
}

char *read_source_file(const char *path)
{
    g_autoptr(GFile) file = g_file_new_build_filename(SOURCE_FOLDER, path, NULL);

    return file_contents(file);
}

char *replace(const char *text, const char *from, const char *to)
{
    GString *result = g_string_new(text);

    g_assert_cmpuint(g_string_replace(result, from, to, 0), >, 0);
    return g_string_free(result, FALSE);
}

char *print_play(const Play *play)
{
    GString *out = g_string_new(NULL);

    play_setup(play)->set->game->view->print_state(play_state(play), out);
    return g_string_free(out, FALSE);
}

GFile *scratch_file(const char *name, const char *contents)
{
    g_autofree char *path = g_build_filename(scratch_folder(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);

    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    if (contents)
        g_assert_true(g_file_set_contents(path, contents, -1, NULL));
    return g_file_new_for_path(path);
}

GPtrArray *list_real_level_files(const char *game)
{
    const char *root = g_getenv("KYEBOX_REAL_LEVELS");
    g_autofree char *path = root ? g_build_filename(root, game, NULL) : NULL;
    g_autoptr(GDir) folder = path ? g_dir_open(path, 0, NULL) : NULL;

    if (!folder) {
        g_test_skip("KYEBOX_REAL_LEVELS names no folder of other people's levels");
        return NULL;
    }

    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);

    for (const char *name; (name = g_dir_read_name(folder));)
        g_ptr_array_add(files, g_file_new_build_filename(path, name, NULL));
    g_assert_cmpuint(files->len, >, 0);
    return files;
}

void edit_text(Document *document, Field field, const char *text)
{
    const char *texts[FIELD_COUNT] = {0};

    texts[field] = text;
    edit_texts(document, texts);
}
