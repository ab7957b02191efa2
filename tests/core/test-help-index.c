/* That the help has a balloon for every menu item, every control in data/ui and every answer to a
 * question. The controls that are made in code are in tests/window/test_balloons.py. */
#include "core/help/help-index.h"
#include "core/model/game-level-command.h"
#include "core/model/game-overlay.h"
#include "core/model/game-properties.h"
#include "support.h"

static HelpIndex *shipped_index(const char *language)
{
    g_autoptr(GFile) folder = g_file_new_for_path(SOURCE_FOLDER "/help");
    g_autoptr(Help) help = help_load(folder, (const char *[]){language, "C", NULL});

    return help_index_new(help);
}

static void test_keys(void)
{
    static const char text[] = "::T\n# File {\"_File\"}\nOpens **all**.\n"
                               "| Go {win.go, Bar.go} | G | To [[a place|T]] <b>\n| a {b | {c}\n"
                               "# Last {last}";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(Help) help = help_new();

    help_parse(help, NULL, bytes);

    g_autoptr(HelpIndex) index = help_index_new(help);

    g_assert_cmpuint(g_hash_table_size(index), ==, 4);
    g_assert_cmpstr(help_index_find_label(index, "_File")->text, ==, "Opens all.");
    g_assert_cmpstr(help_index_find(index, "win.go")->title, ==, "Go");
    g_assert_cmpstr(help_index_find(index, "Bar.go")->text, ==, "To a place <b>");
}

static void test_languages(void)
{
    g_autoptr(HelpIndex) english = shipped_index("C");
    g_autoptr(HelpIndex) german = shipped_index("de");
    g_autoptr(HelpIndex) french = shipped_index("fr");
    g_autoptr(GList) keys = g_hash_table_get_keys(english);

    g_assert_cmpuint(g_hash_table_size(german), ==, g_hash_table_size(english));
    for (GList *link = keys; link; link = link->next) {
        const HelpEntry *original = help_index_find(english, link->data);
        const HelpEntry *translation = help_index_find(german, link->data);

        if (!translation || g_str_equal(translation->text, original->text))
            g_test_fail_printf("%s has no German balloon", (char *)link->data);
        g_assert_cmpstr(help_index_find(french, link->data)->text, ==, original->text);
    }
}

/* An element of a .ui file. */
typedef struct {
    char *type, *id, *label, *action, *target;
} Element;

typedef struct {
    HelpIndex *index;
    char *owner;     /* the type that the file is a template for */
    GPtrArray *open; /* of Element */
    char **field;    /* that the next text goes in */
    guint count;
} Reader;

static void free_element(gpointer data)
{
    Element *element = data;

    g_free(element->type);
    g_free(element->id);
    g_free(element->label);
    g_free(element->action);
    g_free(element->target);
    g_free(element);
}

static const char *attribute(const char **names, const char **values, const char *name)
{
    while (*names && !g_str_equal(*names, name)) {
        names++;
        values++;
    }
    return *values;
}

static gboolean is_one_of(const char *text, const char *pattern)
{
    g_autofree char *whole = g_strdup_printf("^(%s)$", pattern);

    return text && g_regex_match_simple(whole, text, 0, 0);
}

static void on_start(GMarkupParseContext *context, const char *tag, const char **names,
                     const char **values, gpointer data, GError **error)
{
    Reader *reader = data;
    Element *element = reader->open->len ? reader->open->pdata[reader->open->len - 1] : NULL;
    const char *type = attribute(names, values, "class");
    const char *name = attribute(names, values, "name");

    if (g_str_equal(tag, "template"))
        reader->owner = g_strdup(type);
    if (element && is_one_of(name, "label") && !element->label)
        reader->field = &element->label;
    if (element && is_one_of(name, "action|action-name"))
        reader->field = &element->action;
    if (element && is_one_of(name, "target"))
        reader->field = &element->target;
    if (is_one_of(tag, "object|submenu") || (is_one_of(tag, "item") && !reader->owner)) {
        Element new = {g_strdup(type ? type : tag), g_strdup(attribute(names, values, "id"))};

        g_ptr_array_add(reader->open, g_memdup2(&new, sizeof new));
    }
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error)
{
    Reader *reader = data;

    if (reader->field)
        *reader->field = g_strndup(text, length);
    reader->field = NULL;
}

static gboolean has_key(Reader *reader, const char *start, const char *joint, const char *end)
{
    g_autofree char *key = start && end ? g_strconcat(start, joint, end, NULL) : NULL;

    return help_index_find(reader->index, key) != NULL;
}

static gboolean has_balloon(Reader *reader, const Element *element)
{
    g_autofree char *css_name = g_ascii_strdown(element->type + strlen("Gtk"), -1);

    return help_index_find(reader->index, element->action) ||
           help_index_find_label(reader->index, element->label) ||
           has_key(reader, element->action, "::", element->target) ||
           has_key(reader, reader->owner, ".", element->id) ||
           has_key(reader, reader->owner, ".", css_name) ||
           help_index_find(reader->index, element->type);
}

static void on_end(GMarkupParseContext *context, const char *tag, gpointer data, GError **error)
{
    Reader *reader = data;

    if (!is_one_of(tag, "object|submenu") && (!is_one_of(tag, "item") || reader->owner))
        return;

    const Element *element = reader->open->pdata[reader->open->len - 1];

    if (is_one_of(element->type, "item|submenu|Gtk(.*Button|Scale|DropDown|.*Entry|Switch|"
                                 "Scrollbar|ListBox|ListView|GridView)")) {
        reader->count++;
        if (!has_balloon(reader, element)) {
            g_test_message("%s %s “%s” in %s has no balloon", element->type, element->id,
                           element->label, reader->owner);
            g_test_fail();
        }
    }
    g_ptr_array_remove_index(reader->open, reader->open->len - 1);
}

static guint check_ui(HelpIndex *index, const char *text)
{
    static const GMarkupParser parser = {on_start, on_end, on_text};
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func(free_element);
    Reader reader = {index, NULL, open};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);

    g_assert_true(g_markup_parse_context_parse(context, text, -1, NULL));
    g_free(reader.owner);
    return reader.count;
}

/* Returns the sum of what the checks count. */
static guint check_files(const char *folder, const char *suffix,
                         guint (*check)(HelpIndex *index, const char *text))
{
    g_autoptr(HelpIndex) index = shipped_index("C");
    g_autofree char *whole = g_build_filename(SOURCE_FOLDER, folder, NULL);
    g_autoptr(GDir) files = g_dir_open(whole, 0, NULL);
    guint count = 0;

    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = g_str_has_suffix(name, suffix) ? read_source_file(path) : NULL;

        count += text ? check(index, text) : 0;
    }
    return count;
}

static void test_menus_and_controls(void)
{
    g_assert_cmpuint(check_files("data/ui", ".ui", check_ui), >, 200);
}

static void check_label(HelpIndex *index, const char *label)
{
    if (!help_index_find_label(index, label)) {
        g_test_message("“%s” has no balloon", label);
        g_test_fail();
    }
}

static guint check_answers(HelpIndex *index, const char *text)
{
    g_auto(GStrv) parts = g_regex_split_simple("_\\(\"([^\"]*)\"\\),\\s*KB_ANSWER_", text, 0, 0);

    for (guint i = 1; i < g_strv_length(parts); i += 2)
        check_label(index, parts[i]);
    return g_strv_length(parts) / 2;
}

static void test_answers(void)
{
    g_assert_cmpuint(check_files("src/session", ".c", check_answers), >, 30);
    g_assert_cmpuint(check_files("src/app/dialogs", ".c", check_answers), >, 0);
    g_assert_cmpuint(check_files("src/app/edit", ".c", check_answers), >, 0);
}

static void test_games(void)
{
    g_autoptr(HelpIndex) index = shipped_index("C");

    for (const Game *const *game = all_games; *game; game++) {
        if ((*game)->properties)
            check_label(index, (*game)->properties->label);
        if ((*game)->level_command)
            check_label(index, (*game)->level_command->label);
        if ((*game)->overlay)
            check_label(index, (*game)->overlay->label);
        for (const Item *item = (*game)->items; item->name; item++)
            g_assert_cmpstr(item->kind->description, >, "");
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/help-index/keys", test_keys);
    g_test_add_func("/help-index/languages", test_languages);
    g_test_add_func("/help-index/menus-and-controls", test_menus_and_controls);
    g_test_add_func("/help-index/answers", test_answers);
    g_test_add_func("/help-index/games", test_games);
    return g_test_run();
}
