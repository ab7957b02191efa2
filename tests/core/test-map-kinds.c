/* Every kind of printed thing for every game, and the wins that they are made from. */
#include "core/files/level-file.h"
#include "draw/map/export.h"
#include "draw/map/wins.h"
#include "support.h"

static LevelSet *load_first_set(const Game *game)
{
    g_autoptr(GFile) file = built_in_file(game->built_in_sets[0].file);

    return level_set_load(file, "", NULL);
}

static void assert_is_printed(const LevelSet *set, const MapOptions *options)
{
    g_autoptr(Map) map = map_new(set, options);
    g_autoptr(MapExport) export = map_export_new(map, MAP_FORMAT_PDF, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = map_export_finish(export, &error);

    g_assert_no_error(error);
    for (guint page = 0; page < MIN(map_page_count(map), 2); page++) {
        g_autoptr(cairo_surface_t) image = map_page_to_image(map, page, 0.2);
        guint32 pixel;

        g_assert_false(image_is_plain(image, &pixel));
    }
}

static void test_every_kind_fits_the_smallest_paper(void)
{
    for (const Game *const *game = all_games; *game; game++) {
        g_autoptr(LevelSet) set = load_first_set(*game);
        MapOptions options = {"Title",          {142, 142},         .count = 1,
                              .kind = MAP_BOOK, .author = "Author", .columns = 2,
                              .rows = 1,        .square = 2};
        /* Only the first game's wins are quick to tell. */
        g_autoptr(MapWins) wins =
            game == all_games ? map_wins_find(set, &options, &(MapWinSource){0}, NULL) : NULL;

        options.wins = wins;
        for (options.kind = MAP_BOOK; options.kind <= MAP_PICTURE; options.kind++)
            assert_is_printed(set, &options);
    }
}

static void test_wins_are_kept_for_what_they_cover(void)
{
    g_autoptr(LevelSet) set = load_first_set(all_games[0]);
    MapOptions routes = {.first = 1, .count = 2, .shows_routes = TRUE};
    MapOptions book = {.first = 1, .count = 2, .kind = MAP_BOOK};
    g_autoptr(MapWins) for_routes = map_wins_find(set, &routes, &(MapWinSource){0}, NULL);
    g_autoptr(MapWins) for_book = map_wins_find(set, &book, &(MapWinSource){0}, NULL);

    g_assert_true(map_wins_cover(for_book, &routes));
    g_assert_false(map_wins_cover(for_routes, &book));
    g_assert_nonnull(map_wins_get_walkthrough(for_book, 2));
    g_assert_null(map_wins_get_walkthrough(for_book, 3));
    book.count++;
    g_assert_false(map_wins_cover(for_book, &book));
}

typedef struct {
    GCancellable *cancellable;
    guint reports;
} Watcher;

static void cancel_at_the_third(guint done, guint count, gpointer data)
{
    Watcher *watcher = data;

    g_assert_cmpuint(done, ==, watcher->reports++);
    g_assert_cmpuint(count, ==, 5);
    if (done == 2)
        g_cancellable_cancel(watcher->cancellable);
}

static void test_finding_reports_and_can_be_cancelled(void)
{
    g_autoptr(LevelSet) set = load_first_set(all_games[0]);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Watcher watcher = {cancellable};
    MapWinSource source = {.on_progress = cancel_at_the_third, .data = &watcher};

    g_assert_null(
        map_wins_find(set, &(MapOptions){.count = 5, .kind = MAP_BOOK}, &source, cancellable));
    g_assert_cmpuint(watcher.reports, ==, 3);
}

static void test_it_searches_only_when_asked(void)
{
    g_autoptr(LevelSet) set = kye_set("K *");
    MapOptions options = {.count = 1, .kind = MAP_WALKTHROUGH};
    g_autoptr(MapWins) known = map_wins_find(set, &options, &(MapWinSource){0}, NULL);
    g_autoptr(MapWins) found =
        map_wins_find(set, &options, &(MapWinSource){.search_seconds = 600}, NULL);

    g_assert_true(map_wins_lack(known, &options, 0));
    g_assert_false(map_wins_lack(found, &options, 0));
}

static guint8 grey_at(cairo_surface_t *image, int x, int y)
{
    const guint8 *data = cairo_image_surface_get_data(image);

    return data[y * cairo_image_surface_get_stride(image) + 4 * x + 1];
}

static void test_black_and_white_takes_little_ink(void)
{
    for (const Game *const *game = all_games; *game; game++) {
        g_autoptr(LevelSet) set = load_first_set(*game);
        MapOptions options = {"", {600, 420}, .count = 1, .ink = INK_BLACK_AND_WHITE};
        g_autoptr(Map) map = map_new(set, &options);
        g_autoptr(cairo_surface_t) image = map_page_to_image(map, 0, 1);
        double ink = 0;

        for (int i = 0; i < 600 * 420; i++)
            ink += 1 - grey_at(image, i % 600, i / 600) / 255.0;
        g_assert_cmpfloat(ink / (600 * 420), <, 0.16);
    }
}

/* The lowest row of pixels that is inked all the way across the page's middle. */
static int find_board_foot(const char *rows)
{
    g_autoptr(LevelSet) set = kye_set(rows);
    g_autoptr(Map) map = map_new(set, &(MapOptions){"", {600, 520}, .count = 1});
    g_autoptr(cairo_surface_t) image = map_page_to_image(map, 0, 1);

    for (int y = 519; y > 0; y--) {
        int inked = 0;

        for (int x = 200; x < 400; x++)
            inked += grey_at(image, x, y) < 250;
        if (inked == 200)
            return y;
    }
    g_assert_not_reached();
}

static void test_the_legend_does_not_move_the_board(void)
{
    g_assert_cmpint(find_board_foot("K *"), ==, find_board_foot("K *bBesSudlr^acHETC~[AFf"));
}

static void test_design_paper_shades_the_border(void)
{
    g_autoptr(LevelSet) set = kye_set("K *");
    MapOptions options = {"", {600, 420}, .count = 1, .kind = MAP_DESIGN_PAPER};
    g_autoptr(Map) map = map_new(set, &options);
    g_autoptr(cairo_surface_t) image = map_page_to_image(map, 0, 1);
    int bands = 0;

    /* Down the middle, a band is deeper than any line or letter is thick. */
    for (int y = 0, run = 0; y < 420; y++) {
        run = grey_at(image, 300, y) < 240 ? run + 1 : 0;
        bands += run == 10;
    }
    g_assert_cmpint(bands, ==, 2);
}

#define SQUARE 20

static cairo_surface_t *picture_in_black_and_white(const LevelSet *set)
{
    MapOptions options = {"", .count = 1, .ink = INK_BLACK_AND_WHITE, .kind = MAP_PICTURE,
                          .square = SQUARE};
    g_autoptr(Map) map = map_new(set, &options);

    return map_page_to_image(map, 0, 1);
}

/* From 0 for bare paper to 1 for black, over a square-sized patch. */
static double ink_at(cairo_surface_t *image, double x, double y)
{
    double ink = 0;

    for (int i = 0; i < SQUARE * SQUARE; i++)
        ink += 255 - grey_at(image, (int)(x * SQUARE) + i % SQUARE, (int)(y * SQUARE) + i / SQUARE);
    return ink / (255 * SQUARE * SQUARE);
}

static void test_walls_are_fainter_than_the_player(void)
{
    g_autoptr(LevelSet) set = kye_set("K */ 555/ 555/ 555");
    g_autoptr(cairo_surface_t) image = picture_in_black_and_white(set);

    g_assert_cmpfloat(ink_at(image, 3, 3), >, ink_at(image, 9, 9));
    g_assert_cmpfloat(ink_at(image, 3, 3), <, 0.6 * ink_at(image, 1, 1));
}

static void test_patches_are_outlined_but_not_dithering(void)
{
    g_autoptr(LevelSet) story = load_built_in("quest/story.quest");
    g_autoptr(LevelSet) set = level_set_new(story->game);
    g_autoptr(Level) level = level_copy(level_set_get(story, 0));
    Grid *grid = level->layers[0];
    Cell one = grid->cells[0], other = one;

    for (int i = 0; other == one; i++)
        other = grid->cells[i];
    /* Two plain bands, and then a chequer. */
    for (int i = 0; i < grid->width * grid->height; i++) {
        int x = i % grid->width, y = i / grid->width;

        grid->cells[i] = (x < 20 ? x < 10 : (x + y) % 2) ? one : other;
    }
    level_set_append(set, level);

    g_autoptr(cairo_surface_t) image = picture_in_black_and_white(set);
    double plain = ink_at(image, 9.5, 5) - (ink_at(image, 5, 5) + ink_at(image, 15, 5)) / 2;
    double dithered = ink_at(image, 29.5, 5) - (ink_at(image, 5, 5) + ink_at(image, 15, 5)) / 2;

    g_assert_cmpfloat(plain, >, 0.03);
    g_assert_cmpfloat(dithered, <, 0.01);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/every-kind", test_every_kind_fits_the_smallest_paper);
    g_test_add_func("/cover", test_wins_are_kept_for_what_they_cover);
    g_test_add_func("/cancel", test_finding_reports_and_can_be_cancelled);
    g_test_add_func("/search", test_it_searches_only_when_asked);
    g_test_add_func("/little-ink", test_black_and_white_takes_little_ink);
    g_test_add_func("/board-size", test_the_legend_does_not_move_the_board);
    g_test_add_func("/border", test_design_paper_shades_the_border);
    g_test_add_func("/faint-walls", test_walls_are_fainter_than_the_player);
    g_test_add_func("/outlines", test_patches_are_outlined_but_not_dithering);
    return g_test_run();
}
