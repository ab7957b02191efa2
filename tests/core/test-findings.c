/* Whatever fuzzing has ever found is in tests/fuzz/findings, named for its reader, and is run
 * again. */
#include "../fuzz/readers.h"
#include "support.h"

static void test_file(gconstpointer path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
    g_autofree char *name = g_file_get_basename(file);

    exercise_reader(g_strdelimit(name, "-", '\0'), bytes, scratch_folder());
}

static void add_folder(const char *folder)
{
    g_autofree char *path = g_build_filename(SOURCE_FOLDER, folder, NULL);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);

    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *test = g_strconcat("/", folder, "/", name, NULL);
        g_autofree char *file = g_build_filename(path, name, NULL);

        if (!g_file_test(file, G_FILE_TEST_IS_DIR))
            g_test_add_data_func_full(test, g_steal_pointer(&file), test_file, g_free);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    add_folder("tests/data");
    add_folder("tests/fuzz/findings");
    return g_test_run();
}
