/* Painting a picture and its frames. */
#include "core/edit/flipbook.h"
#include "quests.h"

static const Game *game;

/* Rows end in a slash, and a full stop is no pixel. */
static Flipbook *open_book(const char *rows)
{
    int width = (int)strcspn(rows, "/");
    Grid *frame = grid_new(width, (int)strlen(rows) / (width + 1));
    GPtrArray *frames = g_ptr_array_new_with_free_func(g_free);

    for (int i = 0; i < width * frame->height; i++)
        frame->cells[i] = rows[i + i / width] == '.' ? ' ' : rows[i + i / width];
    g_ptr_array_add(frames, frame);
    return flipbook_new(game, frames);
}

static void assert_frame(const Flipbook *book, const char *rows)
{
    g_autoptr(GString) text = g_string_new(NULL);

    grid_write(flipbook_frame(book), text);
    g_assert_cmpstr(g_strdelimit(g_strdelimit(text->str, "\n", '/'), " ", '.'), ==, rows);
}

static void paint(Flipbook *book, Tool tool, Cell colour, Point from, Point to)
{
    flipbook_press(book, (Brush){tool, game_find_item(game, 0, colour == ' ' ? '0' : colour)},
                   colour == ' ', from);
    flipbook_move(book, to);
    flipbook_release(book);
}

static void test_strokes(void)
{
    g_autoptr(Flipbook) book = open_book(".../.../.../");

    paint(book, TOOL_PENCIL, 'A', (Point){1, 0}, (Point){1, 99});
    paint(book, TOOL_FILL, '2', (Point){0, 0}, (Point){0, 0});
    paint(book, TOOL_PENCIL, ' ', (Point){1, 1}, (Point){1, 1});
    paint(book, TOOL_PENCIL, 'A', (Point){1, 0}, (Point){1, 0}); /* no change, and so no step */
    assert_frame(book, "2A./2../2A./");
    flipbook_undo(book);
    assert_frame(book, "2A./2A./2A./");
    flipbook_redo(book);
    flipbook_flip(book);
    flipbook_shift(book, (Point){0, -1});
    assert_frame(book, "..2/.A2/.A2/");
    while (flipbook_can_undo(book))
        flipbook_undo(book);
    g_assert_false(flipbook_is_modified(book));
}

static void test_frames(void)
{
    g_autoptr(Flipbook) book = open_book("12/");

    flipbook_remove_frame(book);
    g_assert_false(flipbook_can_undo(book));
    flipbook_add_frame(book, TRUE);
    paint(book, TOOL_PENCIL, '3', (Point){0, 0}, (Point){0, 0});
    flipbook_go_to(book, 0);
    assert_frame(book, "12/");
    flipbook_add_frame(book, FALSE);
    assert_frame(book, "../");
    flipbook_remove_frame(book);
    assert_frame(book, "32/");
    flipbook_undo(book);
    g_assert_cmpuint(flipbook_frames(book)->len, ==, 3);
    g_assert_cmpuint(flipbook_index(book), ==, 1);
}

static void test_resizing(void)
{
    g_autoptr(Flipbook) book = open_book("123/456/");

    flipbook_add_frame(book, TRUE);
    flipbook_resize(book, 1, 1);
    assert_frame(book, "5/");
    flipbook_go_to(book, 0);
    flipbook_resize(book, 3, 2);
    flipbook_resize(book, 5, 3);
    assert_frame(book, "...../.123./.456./");
    flipbook_undo(book);
    assert_frame(book, "123/456/");
    g_assert_cmpuint(flipbook_frames(book)->len, ==, 2);
}

static void test_a_change_in_the_middle_of_a_stroke(void)
{
    g_autoptr(Flipbook) book = open_book("123/");

    flipbook_press(book, (Brush){TOOL_PENCIL, game->items}, FALSE, (Point){2, 0});
    assert_frame(book, "120/");
    flipbook_resize(book, 1, 1);
    flipbook_move(book, (Point){1, 0});
    flipbook_release(book);
    assert_frame(book, "2/");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);

    g_autoptr(LevelSet) set = quest_set("room A");

    game = set->game;
    g_test_add_func("/strokes", test_strokes);
    g_test_add_func("/frames", test_frames);
    g_test_add_func("/resizing", test_resizing);
    g_test_add_func("/a-change-in-the-middle-of-a-stroke", test_a_change_in_the_middle_of_a_stroke);
    return g_test_run();
}
