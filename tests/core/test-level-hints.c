/* The further hints of the built-in levels, and which texts are translated. */
#include "core/records/level-hints.h"
#include "support.h"

/* It stands in for GLib's, as a catalogue that has every text. */
const char *g_dpgettext2(const char *domain, const char *context, const char *msgid)
{
    g_autofree char *translation = g_strdup_printf("%s: %s", context, msgid);

    return g_intern_string(translation);
}

static void assert_translates(const char *shown, const char *english)
{
    g_assert_cmpstr(shown, ==, *english ? g_dpgettext2(NULL, "level", english) : "");
}

static void test_our_texts_are_translated(gconstpointer data)
{
    g_autoptr(LevelSet) set = load_built_in(((const BuiltInSet *)data)->file);

    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);

        g_assert_cmpstr(level_shown_text(set->game, level, FIELD_NAME), ==, level_name(level));
        for (Field field = FIELD_HINT; (int)field < set->game->format->field_count; field++)
            assert_translates(level_shown_text(set->game, level, field), level->fields[field]);
    }
}

static void test_other_texts_are_not(void)
{
    g_autoptr(LevelSet) ours = load_built_in("kye/clockwork.kye");
    g_autoptr(LevelSet) theirs = kye_set("K*");
    const Level *original = level_set_get(ours, 0);
    const char *hint = original->fields[FIELD_HINT];
    g_autoptr(Level) reworded = level_copy(original);
    g_autoptr(Level) quoting = level_copy(level_set_get(theirs, 0));

    level_write_field(reworded, FIELD_HINT, "Cancel");
    g_assert_cmpstr(level_shown_text(ours->game, reworded, FIELD_HINT), ==, "Cancel");
    level_write_field(quoting, FIELD_NAME, level_name(original));
    level_write_field(quoting, FIELD_HINT, hint);
    g_assert_cmpstr(level_shown_text(ours->game, quoting, FIELD_HINT), ==, hint);
    g_assert_null(level_nudge(ours->game, quoting));
    g_assert_null(level_method(ours->game, quoting));
}

/* Each level has both texts, which a renamed copy finds too, and the file has nothing else. */
static void test_hints_file(gconstpointer data)
{
    const char *path = ((const BuiltInSet *)data)->file;
    g_autoptr(LevelSet) set = load_built_in(path);
    g_autofree char *name = g_strdup_printf("%.*s.hints", (int)strcspn(path, "."), path);
    g_autoptr(GFile) file = built_in_file(name);
    g_autofree char *text = file_contents(file);
    g_autoptr(GKeyFile) hints = g_key_file_new();

    g_assert_true(g_key_file_load_from_data(hints, text, -1, G_KEY_FILE_NONE, NULL));
    for (guint i = 0; i < level_set_count(set); i++) {
        const char *group = level_name(level_set_get(set, i));
        g_autoptr(Level) copy = level_copy(level_set_get(set, i));
        g_autofree char *nudge = g_key_file_get_string(hints, group, "Nudge", NULL);
        g_autofree char *method = g_key_file_get_string(hints, group, "Method", NULL);

        g_test_message("%s", group);
        g_assert_true(nudge && *nudge && method && *method);
        level_write_field(copy, FIELD_NAME, "A Copy");
        assert_translates(level_nudge(set->game, copy), nudge);
        assert_translates(level_method(set->game, copy), method);
        g_key_file_remove_group(hints, group, NULL);
    }

    g_auto(GStrv) orphans = g_key_file_get_groups(hints, NULL);

    g_assert_cmpstr(orphans[0], ==, NULL);
}

static void add_test_of_set(const char *kind, const BuiltInSet *set, GTestDataFunc test)
{
    g_autofree char *path = g_strconcat(kind, set->file, NULL);

    g_test_add_data_func(path, set, test);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/not-translated", test_other_texts_are_not);
    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *set = (*game)->built_in_sets; set->file; set++) {
            add_test_of_set("/translated/", set, test_our_texts_are_translated);
            if (!(*game)->story && !g_str_equal(set->file, "kye/first-steps.kye"))
                add_test_of_set("/written/", set, test_hints_file);
        }
    }
    return g_test_run();
}
