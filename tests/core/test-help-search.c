/* That the words a newcomer would type find the topic that answers them. */
#include "core/help/help-search.h"
#include "support.h"

typedef struct {
    const char *query;
    const char *topics; /* any one of these will do; commas part them */
} Case;

/* A model chose the first fifty before it had seen the help. */
static const Case english[] = {
    {"how to play", "Object,Moving,Intro"},
    {"controls", "Moving"},
    {"arrow keys", "Moving"},
    {"undo", "Rewinding"},
    {"restart", "Levels"},
    {"stuck", "Hints"},
    {"pause", "Levels"},
    {"too fast", "Preferences"},
    {"sound", "Preferences"},
    {"full screen", "Menus"},
    {"bigger", "Menus"},
    {"save", "Files"},
    {"print", "Printing"},
    {"new level", "Editing"},
    {"delete a level", "Editing"},
    {"next level", "Levels"},
    {"lives", "Object,Kye"},
    {"diamonds", "Diamond"},
    {"ghosts", "Ghosts"},
    {"pacman", "maze/Object"},
    {"power pill", "Power Pill"},
    {"bombs", "Bomb"},
    {"detonator", "Match"},
    {"dynamite", "Bomb"},
    {"magnet", "Sticker"},
    {"black hole", "Blacky"},
    {"timer", "Timer"},
    {"one way door", "kye/Door"},
    {"teleport", "maze/Wall"},
    {"walls", "Wall"},
    {"inventory", "quest/Object"},
    {"talk", "quest/Object"},
    {"locked door", "Your First Quest"},
    {"high score", "Scoring"},
    {"colours", "Preferences,Colour"},
    {"dark mode", "Preferences"},
    {"language", "Preferences"},
    {"keyboard shortcuts", "Menus"},
    {"mouse", "Moving"},
    {"joystick", "Gamepad"},
    {"copy and paste", "Drawing Tools,Menus"},
    {"fill", "Drawing Tools"},
    {"test my level", "Editing"},
    {"share", "Files"},
    {"download levels", "Files"},
    {"password", "Levels"},
    {"resize", "Editing"},
    {"rename", "Editing"},
    {"replay", "Replays"},
    {"two players", "Intro"},
    {"shooter", "Autoslider"},
    {"monster", "Beast"},
    {"rotate", "Drawing Tools"},
    {"solver", "Checking Levels"},
    {"solution", "Hints"},
    {"eraser", "Drawing Tools"},
    {"two windows", "Files,Menus"},
    {0},
};

static const Case forms[] = {
    {"MONSTERS", "Beast"},          {"rockies", "Rocky"},
    {"rotating", "Drawing Tools"},  {"gnash", "Beast"},
    {"dimond", "Diamond"},          {"How do I turn off the sound?", "Preferences"},
    {"ctrl+k", "Checking Levels"},  {"bombz controls", "bombz/Moving"},
    {"hourglass", "kye/Recipes"},   {"i keep dying", "Rewinding"},
    {"arrows that move", "Slider"}, {"colouring page", "Printing"},
    {"undo xyzzy", "Rewinding"},    {0},
};

static const Case german[] = {
    {"Monster", "Beast"},
    {"Kanonen", "Autoslider"},
    {"drehen", "Drawing Tools"},
    {"Lösung", "Hints"},
    {"loesung", "Hints"},
    {"RUCKGANGIG", "Rewinding"},
    {"Radiergummi", "Drawing Tools"},
    {"zwei Fenster", "Files"},
    {"Wie kann ich ein Level löschen?", "Editing"},
    {"Bomben", "Bomb"},
    {"ich sterbe", "Rewinding"},
    {"fliegende Pfeile", "Slider"},
    {0},
};

static const char *catalogue; /* the text of a .po file, or NULL for English */

/* Unlike gettext, this needs no locale to be installed. */
static const char *translate(const char *text)
{
    g_autofree char *entry = g_strdup_printf("\nmsgid \"%s\"\nmsgstr \"", text);
    const char *found = catalogue && *text ? strstr(catalogue, entry) : NULL;

    if (!found)
        return text;
    found += strlen(entry);

    g_autofree char *translation = g_strndup(found, strcspn(found, "\""));

    return g_intern_string(translation);
}

static Help *load(const char *language)
{
    g_autoptr(GFile) folder = g_file_new_for_path(SOURCE_FOLDER "/help");

    return help_load(folder, (const char *[]){language, "C", NULL});
}

static void expect(const Help *help, const HelpSearch *search, Case wanted)
{
    g_autoptr(GPtrArray) found = help_search_find(search, wanted.query, all_games[0]);
    g_auto(GStrv) names = g_strsplit(wanted.topics, ",", -1);

    for (guint i = 0; i < MIN(found->len, 3); i++) {
        const HelpTopic *topic = found->pdata[i];

        for (char **name = names; *name; name++) {
            if (help_find(help, *name, topic->game) == topic)
                return;
        }
    }
    g_test_message("“%s” does not find %s", wanted.query, wanted.topics);
    g_test_fail();
}

static void expect_all(const char *language, const Case *cases)
{
    g_autoptr(Help) help = load(language);
    g_autoptr(HelpSearch) search = help_search_new(help, translate);

    for (; cases->query; cases++)
        expect(help, search, *cases);
    for (guint i = 0; i < help->len; i++) {
        const HelpTopic *topic = help->pdata[i];

        expect(help, search, (Case){topic->title, topic->name});
        if (topic->keywords->len == 0)
            g_test_fail_printf("%s has no keywords", topic->title);
    }
}

static void test_newcomers(void)
{
    expect_all("C", english);
}

static void test_forms_of_words(void)
{
    expect_all("C", forms);
}

static void test_german(void)
{
    expect_all("de", german);
}

/* Whole catalogues would make the stand-in for gettext slow. */
static char *entries_for(const char *path, const Case *names)
{
    g_autofree char *whole = read_source_file(path);
    GString *entries = g_string_new(NULL);

    catalogue = whole;
    for (; names->query; names++) {
        g_assert_true(translate(names->query) != names->query);
        g_string_append_printf(entries, "\nmsgid \"%s\"\nmsgstr \"%s\"", names->query,
                               translate(names->query));
    }
    catalogue = NULL;
    return g_string_free(entries, FALSE);
}

static void test_untranslated_help(gconstpointer path)
{
    static const Case names[] = {
        {"Diamond", "Diamond"},
        {"Sticker", "Sticker"},
        {"Bomb", "Bomb"},
        {"_Print…", "Printing"},
        {"_Restart Level", "Levels"},
        {"Eraser", "Drawing Tools"},
        {"Hourglass", "Recipes"},
        {0},
    };
    g_autofree char *entries = entries_for(path, names);
    g_autoptr(Help) help = load("C");

    catalogue = entries;

    g_autoptr(HelpSearch) search = help_search_new(help, translate);

    for (const Case *name = names; name->query; name++) {
        g_autofree char *typed = g_str_to_ascii(translate(name->query), "C");
        g_autoptr(GString) query = g_string_new(typed);

        g_string_replace(query, "_", "", 0);
        expect(help, search, (Case){query->str, name->topics});
    }
    catalogue = NULL;
}

static void test_ranking(void)
{
    static const char text[] = "::Text\nA cat.\n::Key\n@keywords dog,\n  cats\n\nWords\n::Cat\n"
                               "::Other\n| Go {win.cat} | There";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(Help) help = help_new();

    help_parse(help, NULL, bytes);

    g_autoptr(HelpSearch) search = help_search_new(help, translate);
    g_autoptr(GPtrArray) found = help_search_find(search, "cat", NULL);
    g_autoptr(GPtrArray) none = help_search_find(search, "(<&", NULL);
    g_autoptr(GRegex) marks = help_search_regex(search, "Cats");

    g_assert_cmpuint(found->len, ==, 3);
    for (guint i = 0; i < found->len; i++)
        g_assert_true(found->pdata[i] == help->pdata[2 - i]);
    g_assert_cmpuint(help_find(help, "Key", NULL)->blocks->len, ==, 1);
    g_assert_cmpuint(none->len, ==, 0);
    g_assert_true(g_regex_match(marks, "A cat.", 0, NULL));
    g_assert_false(g_regex_match(marks, "A catch.", 0, NULL));
}

static void test_game_in_hand_comes_first(void)
{
    g_autoptr(Help) help = load("C");
    g_autoptr(HelpSearch) search = help_search_new(help, translate);

    for (const Game *const *game = all_games; *game; game++) {
        g_autoptr(GPtrArray) found = help_search_find(search, "moving", *game);

        g_assert_true(found->pdata[0] == help_find(help, "Moving", *game));
    }
}

static void test_how_to_play_comes_first(gconstpointer language)
{
    g_autoptr(Help) help = load(language);
    gpointer *topic = help->pdata;

    g_assert_true(*topic++ == help_find(help, "Intro", NULL));
    g_assert_true(*topic++ == help_find(help, "How to Play", NULL));
    for (const Game *const *game = all_games; *game; game++) {
        g_assert_true(*topic++ == help_find(help, "Object", *game));
        g_assert_true(*topic++ == help_find(help, "Moving", *game));
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/help-search/ranking", test_ranking);
    g_test_add_func("/help-search/game-in-hand", test_game_in_hand_comes_first);
    g_test_add_func("/help-search/newcomers", test_newcomers);
    g_test_add_func("/help-search/forms-of-words", test_forms_of_words);
    g_test_add_func("/help-search/german", test_german);
    g_test_add_data_func("/help-search/french", "po/fr.po", test_untranslated_help);
    g_test_add_data_func("/help-search/spanish", "po/es.po", test_untranslated_help);
    g_test_add_data_func("/help-search/order/english", "C", test_how_to_play_comes_first);
    g_test_add_data_func("/help-search/order/german", "de", test_how_to_play_comes_first);
    return g_test_run();
}
