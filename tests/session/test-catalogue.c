/* What the library lists, and what becomes of a zip that is opened from it. */
#include "core/files/files.h"
#include "fixture.h"
#include "session/catalogue.h"

static GFile *put(const char *path, GBytes *taken)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GFile) own = kb_make_own_folder();
    GFile *file = g_file_resolve_relative_path(own, path);
    g_autoptr(GFile) folder = g_file_get_parent(file);

    g_file_make_directory_with_parents(folder, NULL, NULL);
    g_assert_true(file_write(file, bytes, NULL));
    return file;
}

static void put_text(const char *path, const char *text)
{
    g_object_unref(put(path, g_bytes_new(text, strlen(text))));
}

static GFile *put_zip(const char *path)
{
    g_autoptr(GFile) zip = g_file_new_for_path(SOURCE_FOLDER "/tests/data/zip-1");

    return put(path, file_read(zip, NULL));
}

static void test_everything_is_listed(void)
{
    g_autofree char *kye = kye_level_text("One", "K*");
    g_autofree char *bombz = bombz_level_text("SDO", "20\nPASSWORD\nOne\n");
    g_autoptr(GFile) own = kb_make_own_folder();
    g_autoptr(GFile) circle = g_file_resolve_relative_path(own, "Ann/circle");
    g_autoptr(GPtrArray) recent = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GString) listed = g_string_new(NULL);

    put_text("Ann/README", "My levels");
    put_text("Ann/1994/Easy/01", bombz);
    put_text("Mixed/01", bombz);
    put_text("Mixed/stray.kye", kye);
    put_text("typo.quest", "kyebox-quest 1\nrom \"Hall\"\n");
    g_object_unref(put_zip("Ann/old.zip"));
    g_assert_true(g_file_make_symbolic_link(circle, "..", NULL, NULL));
    g_ptr_array_add(recent, scratch_file("gone.kye", NULL));

    g_autoptr(GPtrArray) packs = kb_catalogue_read(recent);

    for (guint i = 0; i < packs->len; i++) {
        KbPack *pack = packs->pdata[i];

        if (!built_in_set_for(pack->file))
            g_string_append_printf(listed, "%s: %s\n", pack->title,
                                   pack->set ? pack->set->game->id : pack->reason);
    }
    g_assert_cmpstr(listed->str, ==,
                    "Ann/old.zip: kye\n"
                    "Mixed/stray.kye: kye\n"
                    "Ann/1994/Easy: bombz\n"
                    "Mixed: Mixed/stray.kye\n"
                    "This file is for Kye, but those before it are for Bombz.\n"
                    "typo.quest: typo.quest\n"
                    "Line 2: a “room” line should come first.\n");
}

static void test_a_zip_is_saved_as_a_copy(void)
{
    g_autoptr(GFile) zip = put_zip("PACK.ZIP");
    g_autoptr(GFile) copy = scratch_file("PACK.kye", NULL);
    Window *window = open_window(zip);

    act(window, "edit-game");
    draw(window);
    act(window, "save");
    g_assert_cmpstr(expect(window, "Save Levels")->name, ==, "PACK.kye");
    choose_file(window, "Save Levels", copy);

    g_autoptr(LevelSet) saved = load_set(copy);

    g_assert_true(level_set_equal(saved, kb_session_get_set(window->session)));
    g_assert_true(file_is_zip(zip));
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/everything", test_everything_is_listed);
    add_test("/zip", test_a_zip_is_saved_as_a_copy);
    return g_test_run();
}
