/* Levels as they arrive by mail and from forums. */
#include "support.h"

typedef struct {
    const char *before, *margin, *after, *cause;
    guint line;
} Form;

static const Form forms[] = {
    {"", "> ", "", "quoted", 1},
    {"", ">", "", "quoted", 1},
    {"", "> > ", "", "quoted", 1},
    {"", " >> ", "", "quoted", 1},
    {"On Monday, Ann wrote:\n", "> ", "\nThanks!\n-- \nTom\n", "quoted", 2},
    {"Look:\n> Ann wrote:\n", "> > ", "> Nice.\n", "quoted", 2},
    {"> ```\n", "> ", "> ```\n", "quoted", 1},
    {"", "    ", "", "indented", 1},
    {"", " ", "", "indented", 1},
    {"", "\t", "", "indented", 1},
    {"", "\u00a0\u00a0", "", "indented", 1},
    {"Here it is:\n", "    ", "\nTom\n", "indented", 2},
    {"```\n", "", "```\n", "fence", 1},
    {"Try this:\n\n~~~text\n", "", "~~~\nGood luck\n", "fence", 3},
    {"  ```\n", "  ", "  ```\n", "fence", 1},
    {"[code]", "", "[/code]", "tags", 1},
    {"[quote=Ann]More?[/quote]\nYes: [CODE=text]\n", "", "[/CODE] Enjoy\n", "tags", 2},
    {"[quote]\n", "", "[/quote]\n", "tags", 1},
    {"<html><body>\n<pre><code>", "", "</code></pre></body></html>\n", "tags", 2},
    {"Hello Tom,\n\nhere is my new one.\n\n", "", "", "part of no level", 1},
};

static LevelSet *sample_of(const Game *game)
{
    g_autoptr(LevelSet) all = load_built_in(game->built_in_sets[0].file);
    g_autoptr(GBytes) bytes =
        game->format->holds_one_level ? level_to_bytes(all, 0) : level_set_to_bytes(all);

    return level_set_parse(bytes, NULL);
}

static char *save(const LevelSet *set)
{
    g_autoptr(GBytes) bytes = level_set_to_bytes(set);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static char *wrap(const LevelSet *set, const Form *form)
{
    GString *out = g_string_new(form->before);

    for (guint i = 0; i < text_line_count(set->text); i++) {
        Line line = text_line(set->text, i);

        g_string_append_printf(out, "%s%.*s\n", form->margin, (int)line.length, line.start);
    }
    return g_string_free(g_string_append(out, form->after), FALSE);
}

static void test_forms(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(LevelSet) clean = sample_of(game);

    for (const Form *form = forms; form < forms + G_N_ELEMENTS(forms); form++) {
        g_autofree char *text = wrap(clean, form);
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(LevelSet) set = parse_text(text, problems);

        g_test_message("form %d", (int)(form - forms));
        g_assert_nonnull(set);
        g_assert_true(level_set_equal(set, clean));

        g_autofree char *saved = save(set);

        g_assert_cmpstr(saved, ==, text);
        if (game->story && g_str_equal(form->cause, "indented"))
            continue; /* which its format allows */
        g_assert_cmpuint(problems_count(problems), ==, 1);
        g_assert_nonnull(strstr(problems_get(problems, 0)->text, form->cause));
        g_assert_cmpuint(problems_get(problems, 0)->line, ==, form->line);
    }
}

static char *save_with_new_hint(const LevelSet *set)
{
    g_autoptr(LevelSet) edited = level_set_copy(set);
    g_autoptr(Level) level = level_copy(level_set_get(set, 0));

    level_write_field(level, FIELD_HINT, "Changed");
    level_set_replace(edited, 0, level);

    g_autofree char *saved = save(edited);
    GString *text = g_string_new(saved);

    g_string_replace(text, "\r", "", 0);
    return g_string_free(text, FALSE);
}

static void test_an_edit_is_saved_clean(gconstpointer game)
{
    g_autoptr(LevelSet) clean = sample_of(game);
    g_autofree char *text = wrap(clean, &(Form){"Ann wrote:\n", "> ", "\nTom\n"});
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    g_autofree char *saved = save_with_new_hint(set);
    g_autofree char *expected = save_with_new_hint(clean);

    g_assert_cmpstr(saved, ==, expected);
}

static void test_greeting_and_signature(gconstpointer game)
{
    g_autoptr(LevelSet) clean = sample_of(game);
    g_autofree char *text = wrap(clean, &(Form){"Hello,\n\n", "", "\nYours,\nAnn\n"});
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    g_autofree char *saved = save_with_new_hint(set);

    g_assert_true(level_set_equal(set, clean));
    g_assert_true(g_str_has_prefix(saved, "Hello,") && g_str_has_suffix(saved, "Ann\n"));
}

static void test_a_quest_in_a_mail(void)
{
    g_autofree char *clean = read_source_file("tests/data/quest-1");
    g_autofree char *signed_off = g_strconcat(clean, "\n-- \nAnn\n", NULL);
    g_autoptr(GRegex) long_row = g_regex_new("^(\\S{72})", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *folded = g_regex_replace(long_row, clean, -1, 0, "\\1\n", 0, NULL);
    g_autofree char *mail = g_strconcat("Hi Bob,\n\n", folded, NULL);
    g_autoptr(LevelSet) set = parse_text(signed_off, NULL);
    g_autoptr(Problems) problems = problems_new();

    g_assert_nonnull(set);
    g_assert_null(parse_text(mail, problems));
    g_assert_nonnull(strstr(problems_first_error(problems)->text, "has 72"));
}

static void test_a_mistake_keeps_its_line(void)
{
    g_autofree char *clean = read_source_file("tests/data/quest-1");
    g_autofree char *typo = replace(clean, "\ndepth", "\ndeepth");
    g_autofree char *quoted = replace(typo, "\n", "\n> ");
    g_autofree char *mail = g_strconcat("Ann wrote:\n> ", quoted, NULL);
    g_autoptr(Problems) plain = problems_new();
    g_autoptr(Problems) problems = problems_new();

    g_assert_null(parse_text(typo, plain));
    g_assert_null(parse_text(mail, problems));
    g_assert_cmpstr(problems_first_error(problems)->text, ==, problems_first_error(plain)->text);
    g_assert_cmpuint(problems_first_error(problems)->line, ==,
                     problems_first_error(plain)->line + 1);
}

/* With no count, the file has a warning, and so is searched for a wrapping. */
static void test_marks_in_names_stay(void)
{
    static const char *const names[][2] = {{"[code]", "[/code]"}, {"```", "``` "}, {"> A", "> B"}};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *one = kye_level_text(names[i][0], "K*");
        g_autofree char *two = kye_level_text(names[i][1], "K *");
        g_autofree char *text = g_strconcat(one, two, NULL);
        g_autoptr(LevelSet) set = parse_text(text, NULL);

        g_assert_cmpuint(level_set_count(set), ==, 2);
        g_assert_cmpstr(level_name(level_set_get(set, 0)), ==, names[i][0]);
    }
}

static void test_a_web_page_escapes_pieces(void)
{
    g_autoptr(LevelSet) clean = kye_set("K*<>");
    g_autofree char *level = kye_level_text(level_name(level_set_get(clean, 0)), "K*<>");
    g_autofree char *escaped = replace(level, "<>", "&lt;&gt;");
    g_autofree char *page = g_strconcat("<pre>1\n", escaped, "</pre>", NULL);
    g_autoptr(LevelSet) set = parse_text(page, NULL);

    g_assert_true(level_set_equal(set, clean));
}

static void test_macbinary(void)
{
    g_autoptr(GFile) file = g_file_new_for_path(SOURCE_FOLDER "/tests/data/mail-4");
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LevelSet) set = level_set_load(file, "", problems);
    g_autofree char *indented = read_source_file("tests/data/mail-3");
    g_autoptr(LevelSet) same = parse_text(indented, NULL);

    g_assert_true(level_set_equal(set, same));
    g_assert_cmpuint(problems_count(problems), ==, 1);
    g_assert_nonnull(strstr(problems_get(problems, 0)->text, "MacBinary"));
}

static void add_for_each_game(const char *name, GTestDataFunc test)
{
    for (const Game *const *game = all_games; *game; game++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", name, (*game)->id);

        g_test_add_data_func(path, *game, test);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    add_for_each_game("forms", test_forms);
    add_for_each_game("edited", test_an_edit_is_saved_clean);
    add_for_each_game("signature", test_greeting_and_signature);
    g_test_add_func("/mistake", test_a_mistake_keeps_its_line);
    g_test_add_func("/marks-in-names", test_marks_in_names_stay);
    g_test_add_func("/web-page", test_a_web_page_escapes_pieces);
    g_test_add_func("/macbinary", test_macbinary);
    g_test_add_func("/a-quest-in-a-mail", test_a_quest_in_a_mail);
    return g_test_run();
}
