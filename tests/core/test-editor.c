#include "core/edit/editor.h"
#include "core/edit/faults.h"
#include "core/edit/item-rows.h"
#include "core/edit/set-edits.h"
#include "core/model/game-editing.h"
#include "support.h"

typedef struct {
    Document *document;
    Editor *editor;
} Bench;

static Bench bench_for(const char *rows)
{
    g_autoptr(LevelSet) set = kye_set(rows);
    Document *document = document_recover(set, 0, NULL, NULL);

    return (Bench){document, editor_new(document)};
}

static void bench_clear(Bench *bench)
{
    editor_free(bench->editor);
    document_free(bench->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

/* A cell of 0 keeps the item, which at first is the wall brush. */
static void choose(Bench *bench, Tool tool, Cell cell)
{
    Brush brush = editor_brush(bench->editor);

    if (cell)
        brush.item = game_find_item(document_set(bench->document)->game, 0, cell);
    brush.tool = tool;
    editor_set_brush(bench->editor, brush);
}

static void drag(Bench *bench, Press press, Point from, Point to)
{
    editor_move(bench->editor, from);
    editor_press(bench->editor, press);
    editor_move(bench->editor, to);
    editor_release(bench->editor);
}

static void assert_board(Bench *bench, const char *rows)
{
    g_autoptr(LevelSet) set = kye_set(rows);
    g_autoptr(GString) expected = g_string_new(NULL);
    g_autoptr(GString) actual = g_string_new(NULL);

    grid_write(level_set_get(set, 0)->layers[0], expected);
    grid_write(document_level(bench->document)->layers[0], actual);
    g_assert_cmpstr(actual->str, ==, expected->str);
}

static void test_strokes(void)
{
    static const struct {
        const char *before;
        Tool tool;
        Cell cell;
        Press press;
        Point from, to;
        const char *after;
    } cases[] = {
        {"", TOOL_PENCIL, 'b', PRESS_DRAW, {2, 1}, {2, 1}, " b"},
        {"bb", TOOL_PENCIL, 'b', PRESS_DRAW, {1, 1}, {1, 1}, " b"},
        {"b", TOOL_PENCIL, 'b', PRESS_DRAW, {1, 1}, {6, 1}, "bbbbbb"},
        {"e*ee", TOOL_PENCIL, 'b', PRESS_ERASE, {0, 1}, {3, 1}, "   e"},
        {"", TOOL_PENCIL, 'b', PRESS_DRAW, {0, 0}, {0, 5}, ""},
        {"K**", TOOL_PENCIL, 'K', PRESS_DRAW, {2, 1}, {4, 1}, " **K"},
        {"K", TOOL_PENCIL, 'K', PRESS_DRAW, {0, 1}, {0, 1}, "K"},
        {"", TOOL_LINE, 'e', PRESS_DRAW, {4, 2}, {1, 1}, "ee/  ee"},
        {"", TOOL_RECTANGLE, 0, PRESS_DRAW, {2, 2}, {5, 4}, "/ 7559/ 5  5/ 1553"},
        {"", TOOL_LINE, 0, PRESS_DRAW, {1, 2}, {3, 2}, "/556"},
        {"/ 456", TOOL_PENCIL, 0, PRESS_DRAW, {4, 2}, {4, 2}, "/ 46"},
        {"", TOOL_FILLED_RECTANGLE, '*', PRESS_DRAW, {3, 3}, {1, 1}, "***/***/***"},
        {"/ 79/ 13", TOOL_FILL, 'e', PRESS_ERASE, {2, 2}, {2, 2}, ""},
        {"  5/ 5/5", TOOL_FILL, 'e', PRESS_DRAW, {1, 1}, {1, 1}, "ee5/e5/5"},
        {"", TOOL_OVAL, 'e', PRESS_DRAW, {1, 1}, {7, 5}, " eeeee/ee   ee/e     e/ee   ee/ eeeee"},
        {"", TOOL_OVAL, 'e', PRESS_DRAW, {1, 1}, {9, 1}, "eeeeeeeee"},
        {"b*b/eb", TOOL_REPLACE, 'B', PRESS_DRAW, {1, 1}, {1, 1}, "B*B/eB"},
        {"b*b", TOOL_REPLACE, 'b', PRESS_DRAW, {1, 1}, {1, 1}, "b*b"},
        {"b*b", TOOL_REPLACE, 'b', PRESS_ERASE, {1, 1}, {1, 1}, " *"},
        {"/ 46 5", TOOL_REPLACE, '7', PRESS_DRAW, {2, 2}, {2, 2}, "/ 77 7"},
        {"Keb*", TOOL_ERASER, 0, PRESS_DRAW, {2, 1}, {3, 1}, "K  *"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Bench) bench = bench_for(cases[i].before);

        choose(&bench, cases[i].tool, cases[i].cell);
        drag(&bench, cases[i].press, cases[i].from, cases[i].to);
        assert_board(&bench, cases[i].after);
        document_undo(bench.document);
        assert_board(&bench, cases[i].before);
    }
}

static void test_mirrors_and_picker(void)
{
    g_auto(Bench) bench = bench_for("c");

    choose(&bench, TOOL_PICKER, 0);
    drag(&bench, PRESS_DRAW, (Point){1, 1}, (Point){1, 1});

    Brush brush = editor_brush(bench.editor);

    brush.mirrors_left_right = brush.mirrors_top_bottom = TRUE;
    editor_set_brush(bench.editor, brush);
    drag(&bench, PRESS_DRAW, (Point){2, 1}, (Point){2, 1});
    assert_board(&bench, "cc                        a///////////////// a                        c");
}

static void test_marquee(void)
{
    g_auto(Bench) bench = bench_for("r7a/Ksf/      *");

    choose(&bench, TOOL_MARQUEE, 0);
    drag(&bench, PRESS_DRAW, (Point){1, 1}, (Point){3, 2});
    editor_transform(bench.editor, TRANSFORM_FLIP_LEFT_RIGHT);
    assert_board(&bench, "c9l/gsK/      *");
    editor_transform(bench.editor, TRANSFORM_FLIP_TOP_BOTTOM);
    assert_board(&bench, "gsK/a3l/      *");
    editor_transform(bench.editor, TRANSFORM_TURN_CLOCKWISE);
    assert_board(&bench, "ai/1S/uK    *");

    /* It passes over the diamond, which comes back. */
    drag(&bench, PRESS_DRAW, (Point){1, 1}, (Point){6, 1});
    assert_board(&bench, "     ai/     1S/     uK");
    drag(&bench, PRESS_DRAW, (Point){6, 1}, (Point){0, 0}); /* stops at the border */
    drag(&bench, PRESS_COPY, (Point){1, 1}, (Point){3, 1});
    assert_board(&bench, "aiai/1S1S/u uK  *");
}

static void click(Bench *bench, Press press, int x, int y)
{
    drag(bench, press, (Point){x, y}, (Point){x, y});
}

static void test_one_piece_is_dragged_and_nudged(void)
{
    g_auto(Bench) bench = bench_for("c *");

    choose(&bench, TOOL_MARQUEE, 0);
    click(&bench, PRESS_DRAW, 1, 1);
    drag(&bench, PRESS_DRAW, (Point){1, 1}, (Point){3, 1});
    assert_board(&bench, "  c");
    click(&bench, PRESS_DRAW, 3, 1);
    editor_nudge(bench.editor, (Point){0, -1}); /* stops at the border */
    editor_nudge(bench.editor, (Point){0, 1});
    assert_board(&bench, "  */  c");
    g_assert_true(point_equal(editor_cursor(bench.editor), (Point){3, 2}));
    click(&bench, PRESS_DRAW, 9, 9);
    g_assert_true(area_is_empty(editor_selection(bench.editor)));
    click(&bench, PRESS_DRAW, 0, 0);
    g_assert_true(area_is_empty(editor_selection(bench.editor)));
}

static void test_empty_squares_erase_only_if_asked(void)
{
    g_auto(Bench) bench = bench_for("b b/eee");

    choose(&bench, TOOL_MARQUEE, 0);
    drag(&bench, PRESS_DRAW, (Point){1, 1}, (Point){3, 1});
    editor_nudge(bench.editor, (Point){0, 1});
    assert_board(&bench, "/beb");

    Brush brush = editor_brush(bench.editor);

    brush.is_opaque = TRUE;
    editor_set_brush(bench.editor, brush);
    assert_board(&bench, "/b b");
}

static void test_shifting_the_level_loses_nothing(void)
{
    g_auto(Bench) bench = bench_for("K */ b");

    editor_select_all(bench.editor);
    drag(&bench, PRESS_DRAW, (Point){5, 5}, (Point){4, 6});
    assert_board(&bench, "/ *                         K/b");
    g_assert_cmpstr(document_undo_name(bench.document), ==, "Shift Level");
    editor_nudge(bench.editor, (Point){1, 0});
    editor_nudge(bench.editor, (Point){0, -1});
    assert_board(&bench, "K */ b");
}

static void test_a_piece_is_picked_and_turned(void)
{
    static const char turns[][4] = {"rdu", "791", "}|w", "KKK", "555"};

    for (gsize i = 0; i < G_N_ELEMENTS(turns); i++) {
        g_auto(Bench) bench = bench_for((char[]){turns[i][0], 0});

        choose(&bench, TOOL_LINE, 0);
        choose(&bench, TOOL_ERASER, 0);
        click(&bench, PRESS_COPY, 1, 1);
        g_assert_cmpint(editor_brush(bench.editor).tool, ==, TOOL_LINE);
        editor_turn_item(bench.editor, TRUE);
        g_assert_cmpuint(editor_brush(bench.editor).item->cell, ==, turns[i][1]);
        editor_turn_item(bench.editor, FALSE);
        editor_turn_item(bench.editor, FALSE);
        g_assert_cmpuint(editor_brush(bench.editor).item->cell, ==, turns[i][2]);
        g_assert_false(document_can_undo(bench.document));
    }
}

static void test_recent_pieces_keep_their_keys(void)
{
    g_auto(Bench) bench = bench_for("");
    const RecentItems *recent = editor_recent_items(bench.editor);
    int x = 1;

    for (const char *cell = "bBcaAFbH"; *cell; cell++) {
        choose(&bench, TOOL_PENCIL, *cell);
        click(&bench, PRESS_DRAW, x++, 1);
    }
    for (int i = 0; i < RECENT_ITEM_COUNT; i++)
        g_assert_cmpuint(recent->items[i]->cell, ==, "bHcaAF"[i]);
}

static void test_pieces_are_found_by_name(void)
{
    static const char *const cases[][2] = {{"clock", "ca"},  {"BLOCK", "beB"}, {"sl le", "l"},
                                           {"timer 7", "y"}, {"zebra", ""},    {" ", ""}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) found = items_search(all_games[0], cases[i][0]);
        g_autoptr(GString) cells = g_string_new(NULL);

        for (guint j = 0; j < found->len; j++)
            g_string_append_c(cells, (char)((const Item *)found->pdata[j])->cell);
        g_assert_cmpstr(cells->str, ==, cases[i][1]);
    }
}

static void test_steps_are_named(void)
{
    static const char *const names[] = {"Delete Level", "Move Level", "Add Level",
                                        "Hint",         "Erase",      "Line"};
    g_auto(Bench) bench = bench_for("K");

    choose(&bench, TOOL_LINE, 'b');
    drag(&bench, PRESS_DRAW, (Point){2, 2}, (Point){5, 2});
    click(&bench, PRESS_ERASE, 2, 2);
    edit_text(bench.document, FIELD_HINT, "Another");
    click(&bench, PRESS_ERASE, 9, 9); /* which is no step, and renames none */
    edit_add_level(bench.document, NULL);
    edit_move_level(bench.document, 1, 0);
    edit_delete_level(bench.document);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_assert_cmpstr(document_undo_name(bench.document), ==, names[i]);
        document_undo(bench.document);
        g_assert_cmpstr(document_redo_name(bench.document), ==, names[i]);
    }
    g_assert_null(document_undo_name(bench.document));
}

static void test_no_toolbox_has_a_short_row(void)
{
    for (const Game *const *game = all_games; *game; game++) {
        g_autoptr(GArray) groups = item_groups_arrange(*game);
        guint count = 0;

        for (guint i = 0; i < groups->len; i++) {
            const ItemGroup *group = &g_array_index(groups, ItemGroup, i);

            g_assert_cmpuint(group->items->len % group->columns, ==, 0);
            count += group->items->len;
        }
        g_assert_null((*game)->items[count].name);
    }
}

static void test_clipboard(void)
{
    g_auto(Bench) from = bench_for("K*/b e");
    g_auto(Bench) to = bench_for("/////K");
    g_autofree char *level = editor_copy(from.editor);
    g_autofree char *quoted = replace(level, "\n", "\r\n> ");
    g_autofree char *mail = g_strconcat("> ", quoted, NULL);

    choose(&from, TOOL_MARQUEE, 0);
    drag(&from, PRESS_DRAW, (Point){1, 1}, (Point){3, 2});

    g_autofree char *part = editor_copy(from.editor);

    g_assert_cmpstr(part, ==, "K* \nb e\n");
    editor_move(to.editor, (Point){2, 1});
    g_assert_true(editor_paste(to.editor, part, NULL));
    assert_board(&to, " K*/ b e");

    edit_text(to.document, FIELD_NAME, "Other");
    g_assert_true(editor_paste(to.editor, mail, NULL));
    g_assert_true(level_equal(document_level(to.document), document_level(from.document)));
    g_assert_cmpuint(level_set_count(document_set(to.document)), ==, 2);
    g_assert_false(editor_paste(to.editor, "Mind the gap, Tom", NULL));
}

static void test_faults(void)
{
    g_auto(Bench) bench = bench_for("*5K?/5");

    edit_text(bench.document, FIELD_NAME, "A name of twenty-odd letters");
    g_assert_true(edit_insert_levels(bench.document, document_set(bench.document), NULL));

    g_autoptr(Problems) faults =
        find_faults(document_set(bench.document), 1, document_level(bench.document));
    static const char *const expected[] = {"unknown", "(1,1) is sealed", "level 1 has the same",
                                           "19"};

    g_assert_cmpuint(problems_count(faults), ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_nonnull(strstr(problems_get(faults, i)->text, expected[i]));
}

static Point random_square(GRand *random)
{
    return (Point){g_rand_int_range(random, 0, 30), g_rand_int_range(random, 0, 20)};
}

static void draw_at_random(Bench *bench, GRand *random)
{
    Brush brush = {g_rand_int_range(random, 0, TOOL_COUNT),
                   &all_games[0]->items[g_rand_int_range(random, 0, 50)], g_rand_boolean(random),
                   g_rand_boolean(random)};

    editor_set_brush(bench->editor, brush);
    editor_set_brush(bench->editor, brush); /* choosing an item puts the marquee away */
    editor_move(bench->editor, random_square(random));

    g_autoptr(Level) preview = editor_preview(bench->editor);

    editor_press(bench->editor, PRESS_DRAW);
    g_assert_true(!preview || level_equal(preview, editor_level(bench->editor)));
    editor_release(bench->editor);
    for (int i = 0; i < 2; i++)
        drag(bench, g_rand_int_range(random, 0, 3), random_square(random), random_square(random));
}

static void edit_at_random(Bench *bench, GRand *random)
{
    static const char *const texts[] = {"", "3", "Ωμέγα", "é", "555555555555555555555555555555"};
    int count = (int)level_set_count(document_set(bench->document));
    g_autofree char *copied = editor_copy(bench->editor);

    switch (g_rand_int_range(random, 0, 14)) {
    case 0:
        edit_text(bench->document, g_rand_int_range(random, 0, FIELD_COUNT),
                  texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))]);
        break;
    case 1:
        edit_duplicate_level(bench->document, NULL);
        break;
    case 2:
        edit_add_level(bench->document, NULL);
        break;
    case 3:
        edit_delete_level(bench->document);
        break;
    case 4:
        edit_move_level(bench->document, g_rand_int_range(random, 0, count),
                        g_rand_int_range(random, 0, count));
        break;
    case 5:
        editor_transform(bench->editor, g_rand_int_range(random, 0, 3));
        break;
    case 6:
        editor_delete(bench->editor);
        editor_paste(bench->editor, copied, NULL);
        break;
    case 7:
        document_undo(bench->document);
        break;
    default:
        draw_at_random(bench, random);
    }
}

static void test_full_undo_gives_the_original_bytes(void)
{
    g_autofree char *one = kye_level_text("Caf\xe9", "K*(");
    g_autofree char *two = kye_level_text("Two\a", "KK");
    g_autofree char *original = g_strconcat("My levels\r\n3 \n", one, "\n", two,
                                            "End\n\n\n555555555555555555555555555555\x1a!", NULL);
    g_autoptr(GFile) file = scratch_file("set.kye", original);

    for (guint32 seed = 0; seed < 25; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Problems) problems = problems_new();
        Document *document = document_open(file, problems);
        g_auto(Bench) bench = {document, editor_new(document)};

        for (int i = 0; i < 60; i++) {
            edit_at_random(&bench, random);

            g_autoptr(GBytes) bytes = level_set_to_bytes(document_set(document));
            g_autoptr(LevelSet) reread = level_set_parse(bytes, NULL);

            g_assert_true(level_set_equal(reread, document_set(document)));
        }
        g_assert_true(document_is_modified(document));
        while (document_can_undo(document))
            document_undo(document);
        g_assert_false(document_is_modified(document));
        g_assert_true(document_save(document, file, NULL));

        g_autofree char *saved = file_contents(file);

        g_assert_cmpstr(saved, ==, original);
    }
}

static void assert_mirrors_spare_unique_pieces(const Game *game, Tool tool, gboolean erases)
{
    g_autoptr(Level) base = level_new_blank(game);
    const Grid *grid = base->layers[0];
    Point near = {3, 3};
    Point far = {grid->width - 1 - near.x, near.y};
    const Item *plain = game->items;

    while (plain->is_unique || plain->cell == ' ')
        plain++;
    for (const Item *item = game->items; item->name; item++) {
        if (!item->is_unique)
            continue;
        draw_cell(game, base, 0, near, ' ');
        draw_cell(game, base, 0, far, item->cell);

        Stroke stroke = {{tool, plain, TRUE, TRUE}, erases, &near, 1};
        g_autoptr(Level) drawn = stroke_draw(&stroke, game, base);

        g_assert_cmpuint(grid_get(drawn->layers[0], far.x, far.y), ==, item->cell);
    }
}

static void test_mirrors_spare_unique_pieces(void)
{
    for (const Game *const *game = all_games; *game; game++) {
        for (Tool tool = 0; tool < TOOL_PICKER; tool++) {
            assert_mirrors_spare_unique_pieces(*game, tool, FALSE);
            assert_mirrors_spare_unique_pieces(*game, tool, TRUE);
        }
    }
}

static void test_a_mirrored_fill_stays_in_bounds(void)
{
    /* On the right, a diamond is in the way, and the space beyond the block is another. */
    g_auto(Bench) bench = bench_for("    b                    b  /"
                                    "    b                    b* /"
                                    "bbbbb                    bbb");
    Brush brush = editor_brush(bench.editor);

    brush.mirrors_left_right = TRUE;
    editor_set_brush(bench.editor, brush);
    choose(&bench, TOOL_FILL, 'e');
    drag(&bench, PRESS_DRAW, (Point){1, 1}, (Point){1, 1});
    assert_board(&bench, "eeeeb                    bee/"
                         "eeeeb                    b*e/"
                         "bbbbb                    bbb");
}

/* Strokes are kept as differences and other edits whole, so the two are mixed here. */
static void test_every_step_of_undo_and_redo(void)
{
    g_auto(Bench) bench = bench_for("K");
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    g_ptr_array_add(states, level_set_to_bytes(document_set(bench.document)));
    for (int step = 0; step < 60; step++) {
        Point at = {2 + step % 26, 2 + step / 26 * 4};
        g_autofree char *hint = g_strdup_printf("Hint %d", step);
        int kind = g_rand_int_range(random, 0, 6);

        if (kind == 0)
            g_assert_true(edit_add_level(bench.document, NULL));
        else if (kind == 1)
            edit_text(bench.document, FIELD_HINT, hint);
        else
            drag(&bench, PRESS_DRAW, at, (Point){at.x, at.y + 2});
        g_ptr_array_add(states, level_set_to_bytes(document_set(bench.document)));
    }
    for (guint step = 1; step <= 2 * (states->len - 1); step++) {
        int distance = (int)states->len - 1 - (int)step;

        if (distance >= 0)
            document_undo(bench.document);
        else
            document_redo(bench.document);

        g_autoptr(GBytes) bytes = level_set_to_bytes(document_set(bench.document));

        g_assert_true(g_bytes_equal(bytes, states->pdata[ABS(distance)]));
    }
}

static void test_a_new_name_is_compared_afresh(void)
{
    g_autoptr(Level) level = level_new(1, 1, 1);

    level_write_field(level, FIELD_NAME, "  The HALL");
    g_assert_cmpstr(level_key(level), ==, "the hall");

    g_autoptr(Level) copy = level_copy(level);

    level_write_field(copy, FIELD_NAME, "STRAẞE");
    g_assert_cmpstr(level_key(copy), ==, "strasse");
    g_assert_cmpstr(level_key(level), ==, "the hall");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/strokes", test_strokes);
    g_test_add_func("/mirrors-and-picker", test_mirrors_and_picker);
    g_test_add_func("/marquee", test_marquee);
    g_test_add_func("/one-piece-is-dragged-and-nudged", test_one_piece_is_dragged_and_nudged);
    g_test_add_func("/empty-squares-erase-only-if-asked", test_empty_squares_erase_only_if_asked);
    g_test_add_func("/shifting-the-level-loses-nothing", test_shifting_the_level_loses_nothing);
    g_test_add_func("/a-piece-is-picked-and-turned", test_a_piece_is_picked_and_turned);
    g_test_add_func("/recent-pieces-keep-their-keys", test_recent_pieces_keep_their_keys);
    g_test_add_func("/pieces-are-found-by-name", test_pieces_are_found_by_name);
    g_test_add_func("/steps-are-named", test_steps_are_named);
    g_test_add_func("/no-toolbox-has-a-short-row", test_no_toolbox_has_a_short_row);
    g_test_add_func("/clipboard", test_clipboard);
    g_test_add_func("/faults", test_faults);
    g_test_add_func("/full-undo", test_full_undo_gives_the_original_bytes);
    g_test_add_func("/every-step-of-undo", test_every_step_of_undo_and_redo);
    g_test_add_func("/new-name", test_a_new_name_is_compared_afresh);
    g_test_add_func("/mirrors-spare-unique-pieces", test_mirrors_spare_unique_pieces);
    g_test_add_func("/a-mirrored-fill-stays-in-bounds", test_a_mirrored_fill_stays_in_bounds);
    return g_test_run();
}
