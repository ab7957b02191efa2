/* What the print dialog remembers, and for which file. */
#include "app/print/choices.h"
#include "session/fixture.h"

static const Paper landscape = {842, 595};

/* As at the second of three levels. With no name, the document has no file. */
static KbPrintChoices *open_choices(const char *name)
{
    g_autoptr(GFile) file = write_sample(&kye_sample, name);
    g_autoptr(LevelSet) set = load_set(file);

    return kb_print_choices_new(kb_settings(), set, 1, name ? name : "Untitled",
                                name ? file : NULL);
}

static void choose(KbPrintChoices *choices, const char *action, const char *target)
{
    g_action_group_activate_action(choices->actions, action,
                                   target ? g_variant_new_string(target) : NULL);
}

static MapOptions options_of(KbPrintChoices *choices)
{
    return kb_print_choices_get_options(choices, landscape);
}

static void save_a_book(const char *name)
{
    g_autoptr(KbPrintChoices) choices = open_choices(name);

    choose(choices, "map-routes", NULL);
    choose(choices, "map-black-and-white", NULL);
    choose(choices, "map-levels", "range");
    choose(choices, "map-kind", "book");
    choices->first = 2;
    choices->last = 1;
    g_free(choices->title);
    choices->title = g_strdup("Riddles");
    g_free(choices->author);
    choices->author = g_strdup("Me");
    kb_print_choices_save(choices);
}

static void test_a_file_keeps_its_choices(void)
{
    save_a_book("one.kye");

    g_autoptr(KbPrintChoices) choices = open_choices("one.kye");
    MapOptions options = options_of(choices);

    g_assert_cmpint(options.kind, ==, MAP_BOOK);
    g_assert_cmpstr(options.title, ==, "Riddles");
    g_assert_cmpstr(options.author, ==, "Me");
    g_assert_cmpuint(options.first, ==, 0);
    g_assert_cmpuint(options.count, ==, 2);
    choose(choices, "map-kind", "maps");
    g_assert_true(options_of(choices).shows_routes);
    g_assert_cmpstr(options_of(choices).title, ==, "One");
}

static void assert_only_the_look_is_kept(const char *name, const char *title)
{
    g_autoptr(KbPrintChoices) choices = open_choices(name);
    MapOptions options = options_of(choices);

    g_assert_cmpint(options.ink, ==, INK_BLACK_AND_WHITE);
    g_assert_cmpint(options.kind, ==, MAP_MAPS);
    g_assert_false(options.shows_routes);
    g_assert_cmpuint(options.first, ==, 1);
    g_assert_cmpuint(options.count, ==, 1);
    g_assert_cmpstr(choices->title, ==, title);
    g_assert_cmpstr(choices->author, ==, "");
}

static void test_another_file_starts_afresh(void)
{
    save_a_book("one.kye");
    assert_only_the_look_is_kept("two.kye", "Two");
}

static void test_documents_without_files_share_nothing(void)
{
    save_a_book(NULL);
    assert_only_the_look_is_kept(NULL, "Untitled");
}

static void test_settings_that_name_no_file_are_used(void)
{
    g_settings_set_string(kb_settings(), "map-levels", "all");
    g_settings_set_boolean(kb_settings(), "map-routes", TRUE);

    g_autoptr(KbPrintChoices) atlas = open_choices("one.kye");

    g_assert_cmpuint(options_of(atlas).count, ==, 3);
    g_assert_true(options_of(atlas).shows_routes);
    g_settings_set_string(kb_settings(), "map-levels", "blank");

    g_autoptr(KbPrintChoices) blank = open_choices("one.kye");

    g_assert_cmpint(options_of(blank).kind, ==, MAP_DESIGN_PAPER);
}

static void test_a_book_is_whole_and_turns_the_paper(void)
{
    g_autoptr(KbPrintChoices) choices = open_choices("one.kye");

    choose(choices, "map-kind", "book");
    g_assert_cmpuint(options_of(choices).count, ==, 3);
    g_assert_cmpfloat(options_of(choices).paper.width, ==, landscape.height);
    choose(choices, "map-booklet", NULL);
    g_assert_cmpfloat(options_of(choices).paper.width, ==, landscape.width);
    choose(choices, "map-kind", "maps");
    g_assert_cmpuint(options_of(choices).count, ==, 1);
    g_assert_false(options_of(choices).is_booklet);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/print-choices/same-file", test_a_file_keeps_its_choices);
    add_test("/print-choices/other-file", test_another_file_starts_afresh);
    add_test("/print-choices/no-file", test_documents_without_files_share_nothing);
    add_test("/print-choices/older-settings", test_settings_that_name_no_file_are_used);
    add_test("/print-choices/book", test_a_book_is_whole_and_turns_the_paper);
    return g_test_run();
}
