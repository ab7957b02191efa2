/* A route on a printed map, judged by the pixels that it changes. */
#include "draw/map/wins.h"
#include "support.h"

static Play *play_moves(const LevelSet *set, guint index, GCancellable *cancellable, gpointer moves)
{
    Setup setup = setup_for(set, index, 1);
    Play *play = moves ? play_new(&setup) : NULL;

    if (play)
        play_run(play, moves);
    return play;
}

static cairo_surface_t *paint(const char *moves, Ink ink)
{
    g_autoptr(LevelSet) set = kye_set("*\n\n   K");
    MapOptions options = {"Routes", {842, 595}, .count = 1, .ink = ink, .shows_routes = TRUE};
    MapWinSource source = {play_moves, .data = (gpointer)moves};
    g_autoptr(MapWins) wins = map_wins_find(set, &options, &source, NULL);

    options.wins = wins;

    g_autoptr(Map) map = map_new(set, &options);

    return map_page_to_image(map, 0, 1);
}

typedef struct {
    Area bounds;
    int pixels, coloured_pixels;
} Change;

static Change compare(const char *moves, const char *other_moves, Ink ink)
{
    g_autoptr(cairo_surface_t) image = paint(moves, ink);
    g_autoptr(cairo_surface_t) other = paint(other_moves, ink);
    const guint32 *ours = (const guint32 *)cairo_image_surface_get_data(image);
    const guint32 *theirs = (const guint32 *)cairo_image_surface_get_data(other);
    int width = cairo_image_surface_get_width(image);
    Point least = {G_MAXINT16, G_MAXINT16};
    Point most = {0, 0};
    Change change = {0};

    for (int i = 0; i < width * cairo_image_surface_get_height(image); i++) {
        if (ours[i] == theirs[i])
            continue;
        least = (Point){MIN(least.x, i % width), MIN(least.y, i / width)};
        most = (Point){MAX(most.x, i % width), i / width};
        change.pixels++;
        change.coloured_pixels += (ours[i] >> 16 & 0xff) != (ours[i] & 0xff);
    }
    change.bounds = area_between(least, most);
    return change;
}

static void test_it_follows_the_squares(void)
{
    Area across = compare("5666666", NULL, INK_COLOUR).bounds;
    Area down = compare("5222222", NULL, INK_COLOUR).bounds;

    g_assert_cmpint(across.width, >, 4L * across.height);
    g_assert_cmpint(down.height, >, 4L * down.width);
    g_assert_cmpint(ABS(across.width - down.height), <=, 2);
    g_assert_cmpint(ABS(across.x - down.x) + ABS(across.y - down.y), <=, 2);
}

static void test_the_start_is_ringed(void)
{
    Change ring = compare("5", NULL, INK_COLOUR);

    g_assert_cmpint(ring.coloured_pixels, >, 0);
    g_assert_cmpint(ABS(ring.bounds.width - ring.bounds.height), <=, 2);
}

static void test_a_way_back_shows_but_a_wait_does_not(void)
{
    int there = compare("5666666", "5", INK_COLOUR).coloured_pixels;
    int there_and_back = compare("5666666444444", "5", INK_COLOUR).coloured_pixels;

    g_assert_cmpint(2L * there_and_back, >, 3L * there);
    g_assert_cmpint(compare("5665556", "5666", INK_COLOUR).pixels, ==, 0);
}

static void test_black_and_white_has_no_colour(void)
{
    Change route = compare("566622", NULL, INK_BLACK_AND_WHITE);

    g_assert_cmpint(route.pixels, >, 0);
    g_assert_cmpint(route.coloured_pixels, ==, 0);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/follows", test_it_follows_the_squares);
    g_test_add_func("/start", test_the_start_is_ringed);
    g_test_add_func("/back", test_a_way_back_shows_but_a_wait_does_not);
    g_test_add_func("/black-and-white", test_black_and_white_has_no_colour);
    return g_test_run();
}
