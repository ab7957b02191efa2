/* The help's markup, and that its text keeps up with the program. */
#include "core/help/demonstration.h"
#include "core/help/help-search.h"
#include "core/model/game-demonstration.h"
#include "core/model/game-mechanisms.h"
#include "support.h"

static void parse(Help *help, const Game *game, const char *text, gsize length)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, length);

    help_parse(help, game, bytes);
}

static void add_shipped_file(Help *help, const char *language, const Game *game)
{
    g_autofree char *path =
        g_strdup_printf("help/%s/%s.txt", language, game ? game->id : "general");
    g_autofree char *text = read_source_file(path);
    g_autofree char *resources = read_source_file("help/help.gresource.xml");

    g_assert_nonnull(strstr(resources, path + strlen("help/")));
    parse(help, game, text, strlen(text));
}

static Help *shipped_help(const char *language)
{
    Help *help = help_new();

    add_shipped_file(help, language, NULL);
    for (const Game *const *game = all_games; *game; game++)
        add_shipped_file(help, language, *game);
    return help;
}

static void test_markup(void)
{
    static const char text[] = "comment\n::Un | One\r\nA **b**\n  [[c|Two]] [[*\n\n# H\nmore\n"
                               "| x | [[y|One]]\n  z\n@piece slider\n::Two";
    g_autoptr(Help) help = help_new();

    parse(help, all_games[0], text, strlen(text));

    const HelpTopic *topic = help_find(help, "one", NULL);
    g_autoptr(GArray) spans = help_spans(help_topic_block(topic, 0)->cells[0]);

    g_assert_cmpuint(help->len, ==, 2);
    g_assert_cmpstr(topic->title, ==, "Un");
    g_assert_cmpuint(topic->blocks->len, ==, 5);
    g_assert_cmpstr(help_topic_block(topic, 0)->cells[0], ==, "A **b** [[c|Two]] [[*");
    g_assert_true(g_array_index(spans, HelpSpan, 1).is_bold);
    g_assert_cmpstr(g_array_index(spans, HelpSpan, 3).text, ==, "c");
    g_assert_cmpstr(g_array_index(spans, HelpSpan, 3).link, ==, "Two");
    g_assert_cmpint(help_topic_block(topic, 1)->type, ==, HELP_HEADING);
    g_assert_cmpstrv(help_topic_block(topic, 3)->cells,
                     ((const char *[]){"x", "[[y|One]] z", NULL}));
}

typedef void (*SpanCheck)(const Help *help, const HelpTopic *topic, const HelpSpan *span);

static void check_spans(const Help *help, const HelpTopic *topic, SpanCheck check)
{
    for (guint i = 0; i < topic->blocks->len; i++) {
        g_assert_nonnull(help_topic_block(topic, i)->cells[0]);
        for (char **cell = help_topic_block(topic, i)->cells; *cell; cell++) {
            g_autoptr(GArray) spans = help_spans(*cell);

            for (guint j = 0; j < spans->len; j++)
                check(help, topic, &g_array_index(spans, HelpSpan, j));
        }
    }
}

static void check_is_text(const Help *help, const HelpTopic *topic, const HelpSpan *span)
{
    g_assert_true(g_utf8_validate(span->text, -1, NULL));
}

static const char *in_english(const char *text)
{
    return text;
}

static void test_any_input(void)
{
    static const char *const scraps[] = {
        "\n::",    "\n",         "\r",       "|",           " | ", "#",   "[[",     "]]",
        "**",      "é",          " ",        "\xff",        "",    "kye", "@hints", "@piece ",
        "@pieces", "@keywords ", "@ignore ", "@mechanism ", ",",   ">"};

    for (int round = 0; round < 2000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(Help) help = help_new();

        for (int i = round % 40; i > 0; i--) {
            const char *scrap = scraps[g_test_rand_int_range(0, G_N_ELEMENTS(scraps))];

            g_string_append_len(text, scrap, *scrap ? -1 : 1);
        }
        parse(help, round % 2 ? all_games[0] : NULL, text->str, text->len);
        for (guint i = 0; i < help->len; i++)
            check_spans(help, help->pdata[i], check_is_text);

        g_autoptr(HelpSearch) search = help_search_new(help, in_english);
        g_autoptr(GPtrArray) all = help_search_find(search, "", NULL);

        g_assert_cmpuint(all->len, ==, help->len);
    }
}

static void test_translation(void)
{
    g_autoptr(GFile) folder = g_file_new_for_path(scratch_folder());

    g_object_unref(scratch_file("C/general.txt", "::Intro"));
    g_object_unref(scratch_file("C/kye.txt", "::Object"));
    g_object_unref(scratch_file("fr/general.txt", "::Bienvenue|Intro"));

    g_autoptr(Help) help = help_load(folder, (const char *[]){"fr_FR", "fr", "C", NULL});

    g_assert_cmpuint(help->len, ==, 2);
    g_assert_cmpstr(help_find(help, "Intro", NULL)->title, ==, "Bienvenue");
    g_assert_true(help_find(help, "Object", NULL)->game == all_games[0]);
}

static void check_link(const Help *help, const HelpTopic *topic, const HelpSpan *span)
{
    if (span->link && !help_find(help, span->link, topic->game))
        g_test_fail_printf("%s links to “%s”, which is no topic", topic->title, span->link);
    if (!span->link && strpbrk(span->text, "[]*@"))
        g_test_fail_printf("%s has stray markup in “%s”", topic->title, span->text);
}

static void check_links(const Help *help)
{
    for (guint i = 0; i < help->len; i++) {
        const HelpTopic *topic = help->pdata[i];

        check_spans(help, topic, check_link);
        for (guint j = 0; j < topic->blocks->len; j++) {
            const HelpBlock *block = help_topic_block(topic, j);

            if (block->type == HELP_PIECE || block->type == HELP_DEMONSTRATION)
                g_assert_nonnull(help_block_kind(topic, block));
        }
    }
    g_assert_nonnull(help_find(help, "Drawing Tools", NULL)); /* the toolbox leads there */
}

static void test_links_in_both_languages(void)
{
    g_autoptr(Help) english = shipped_help("C");
    g_autoptr(Help) german = shipped_help("de");

    check_links(english);
    check_links(german);
    g_assert_cmpuint(german->len, ==, english->len);
    for (guint i = 0; i < english->len; i++) {
        const HelpTopic *original = english->pdata[i];
        const HelpTopic *translation = german->pdata[i];

        if (translation->blocks->len < original->blocks->len)
            g_test_fail_printf("the German of %s lacks a paragraph or a row", original->name);
    }
}

static gboolean has_entry(const HelpTopic *topic, const char *label)
{
    for (guint i = 0; i < topic->blocks->len; i++) {
        if (g_str_equal(help_topic_block(topic, i)->cells[0], label))
            return TRUE;
    }
    return FALSE;
}

static void test_menus(void)
{
    g_autoptr(Help) help = shipped_help("C");
    g_autofree char *menus = read_source_file("data/ui/menus.ui");
    g_auto(GStrv) parts = g_regex_split_simple("name=\"label\"[^>]*>([^<]*)<", menus, 0, 0);

    g_assert_cmpuint(g_strv_length(parts), >, 100);
    for (guint i = 1; i < g_strv_length(parts); i += 2) {
        g_autoptr(GString) label = g_string_new(parts[i]);

        g_string_replace(label, "_", "", 1);
        if (!has_entry(help_find(help, "Menus", NULL), label->str))
            g_test_fail_printf("“%s” is missing from Menus", label->str);
    }
}

static gboolean same_places(const Scene *a, const Scene *b)
{
    gboolean same = a->sprites->len == b->sprites->len;

    for (guint i = 0; same && i < a->sprites->len; i++) {
        Sprite one = g_array_index(a->sprites, Sprite, i);
        Sprite other = g_array_index(b->sprites, Sprite, i);

        same = one.x == other.x && one.y == other.y;
    }
    return same;
}

static gboolean stars(const Game *game, const ItemKind *kind)
{
    if (kind->demonstration->pilot)
        return TRUE;
    for (const char *cell = kind->demonstration->rows; *cell; cell++) {
        const Item *item = game_find_item(game, 0, (guchar)*cell);

        if (item && item->kind == kind)
            return TRUE;
    }
    return FALSE;
}

/* Things must move or come or go, and not only change their pictures. */
static void check_demonstration(const Game *game, const ItemKind *kind)
{
    g_autoptr(DemoPlayer) demo = demo_player_new(game, kind->demonstration);
    g_autoptr(Scene) first = demo_player_show(demo);
    g_autoptr(Scene) last = demo_player_show(demo);
    int changes = 0;

    while (demo_player_step(demo)) {
        g_autoptr(Scene) before = last;

        last = demo_player_show(demo);
        changes += !same_places(before, last);
    }

    g_autoptr(Scene) again = demo_player_show(demo);

    if (changes < 3 || !stars(game, kind))
        g_test_fail_printf("the demonstration of %s does not show it at work", kind->id);
    g_assert_true(scene_same_sprites(first, again));
}

static void test_pieces(void)
{
    g_autoptr(Help) help = shipped_help("C");

    for (const Game *const *game = all_games; *game; game++) {
        g_assert_nonnull(help_find_block(help, *game, HELP_PIECES, NULL));
        for (const Item *item = (*game)->items; item->name; item++) {
            const HelpTopic *topic = help_find_block(help, *game, HELP_PIECE, item->kind);

            if (!topic || !item->kind->demonstration || !help_topic_has(topic, HELP_DEMONSTRATION))
                g_test_fail_printf("%s lacks a page with a demonstration", item->name);
            else
                check_demonstration(*game, item->kind);
        }
    }
}

static void check_recipes(const Help *help, const Game *game)
{
    const HelpTopic *topic = help_find_block(help, game, HELP_MECHANISM, NULL);
    const Mechanism *next = game->mechanisms;

    g_assert_nonnull(topic);
    for (guint i = 0; i + 1 < topic->blocks->len; i++) {
        if (help_topic_block(topic, i)->type != HELP_MECHANISM)
            continue;
        g_assert_true(help_block_mechanism(topic, help_topic_block(topic, i)) == next++);
        g_assert_cmpint(help_topic_block(topic, i + 1)->type, ==, HELP_PARAGRAPH);
    }
    g_assert_cmpstr(next->id, ==, NULL);
}

static void test_recipes(void)
{
    g_autoptr(Help) english = shipped_help("C");
    g_autoptr(Help) german = shipped_help("de");

    for (const Game *const *game = all_games; *game; game++) {
        if ((*game)->mechanisms) {
            check_recipes(english, *game);
            check_recipes(german, *game);
        }
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/help/markup", test_markup);
    g_test_add_func("/help/any-input", test_any_input);
    g_test_add_func("/help/translation", test_translation);
    g_test_add_func("/help/links", test_links_in_both_languages);
    g_test_add_func("/help/menus", test_menus);
    g_test_add_func("/help/pieces", test_pieces);
    g_test_add_func("/help/recipes", test_recipes);
    return g_test_run();
}
