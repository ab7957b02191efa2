/* Brush sizes, and the marquee that takes every plane of a room. */
#include "core/model/game-properties.h"
#include "desk.h"
#include "games/quest/room.h"
#include "games/quest/schemas.h"
#include "quests.h"

#define FIELD "room Field\n@colour 3 0,0 79,20\n@colour 5 0,21 79,49\n@collision # 0,0 79,20\n"

/* Its crown is against the sky. A key lies at its foot, and a gem far away. */
#define TREE                                                                                       \
    FIELD "prop key at 12,31 shown as key\nprop gem at 70,45 shown as gem\n"                       \
          "@colour 4 10,10 16,18\n@colour 7 11,19 11,30\n@depth U 10,10 16,18\n"                   \
          "@depth U 11,19 11,30\n@collision # 11,30 11,30"

static void take(Desk desk, Brush brush)
{
    brush.item = document_set(desk.document)->game->items; /* black */
    editor_set_brush(desk.editor, brush);
}

static int value(Desk desk, QuestPlane plane, int x, int y)
{
    return quest_room_value(document_level(desk.document), plane, quest_index((Point){x, y}));
}

static const char *place_of(Desk desk, guint index)
{
    return level_property(document_level(desk.document), index)->values[QUEST_PROP_PLACE];
}

static Desk select_tree(Brush brush)
{
    Desk desk = open_desk(TREE);

    brush.tool = TOOL_MARQUEE;
    take(desk, brush);
    desk_drag(desk, PRESS_DRAW, (Point){8, 8}, (Point){18, 32});
    return desk;
}

static void test_brush_sizes(void)
{
    static const struct {
        Tool tool;
        int size;
        Point from, to;
        int covered;
    } cases[] = {
        {TOOL_PENCIL, 2, {9, 9}, {9, 9}, 4},   {TOOL_PENCIL, 3, {9, 9}, {9, 9}, 9},
        {TOOL_PENCIL, 5, {9, 9}, {9, 9}, 21},  {TOOL_PENCIL, 5, {0, 0}, {0, 0}, 8},
        {TOOL_LINE, 3, {9, 9}, {18, 9}, 36},   {TOOL_FILLED_RECTANGLE, 5, {9, 9}, {10, 10}, 4},
        {TOOL_ERASER, 3, {9, 9}, {10, 9}, 12},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Desk) desk = open_desk(FIELD);

        take(desk, (Brush){cases[i].tool, .size = cases[i].size});
        desk_drag(desk, PRESS_DRAW, cases[i].from, cases[i].to);
        g_assert_cmpint(
            desk_count(desk, QUEST_PLANE_COLOUR, cases[i].tool == TOOL_ERASER ? 0xf : 0), ==,
            cases[i].covered);
    }
}

static void assert_tree_stands_at_41_40(Desk desk)
{
    g_assert_cmpint(value(desk, QUEST_PLANE_COLOUR, 41, 40), ==, 7);
    g_assert_cmpint(value(desk, QUEST_PLANE_COLLISION, 41, 40), ==, QUEST_SOLID);
    g_assert_cmpint(desk_count(desk, QUEST_PLANE_DEPTH, 40), ==, 7 * 9 + 12);

    /* Neither the sky nor its wall has come down with the crown. */
    g_assert_cmpint(value(desk, QUEST_PLANE_COLOUR, 39, 25), ==, 5);
    g_assert_cmpint(value(desk, QUEST_PLANE_COLLISION, 43, 25), ==, QUEST_WALKABLE);
}

static void test_moving(void)
{
    g_auto(Desk) desk = select_tree((Brush){0});
    g_autoptr(Level) before = level_ref(document_level(desk.document));

    desk_drag(desk, PRESS_DRAW, (Point){11, 30}, (Point){41, 40});
    assert_tree_stands_at_41_40(desk);
    g_assert_cmpint(value(desk, QUEST_PLANE_COLOUR, 12, 12), ==, 3);
    g_assert_cmpint(value(desk, QUEST_PLANE_COLOUR, 11, 30), ==, 5);
    g_assert_cmpint(value(desk, QUEST_PLANE_COLLISION, 11, 30), ==, QUEST_WALKABLE);
    g_assert_cmpint(desk_count(desk, QUEST_PLANE_DEPTH, 30), ==, 0);
    g_assert_cmpstr(place_of(desk, 1), ==, "42,41");
    g_assert_cmpstr(place_of(desk, 2), ==, "70,45");

    editor_set_layer(desk.editor, QUEST_PLANE_DEPTH);
    editor_nudge(desk.editor, (Point){-30, -10});
    g_assert_true(level_equal(document_level(desk.document), before));
    document_undo(desk.document);
    document_undo(desk.document);
    g_assert_true(level_equal(document_level(desk.document), before));
}

static void test_an_opaque_move(void)
{
    g_auto(Desk) desk = select_tree((Brush){.is_opaque = TRUE});

    editor_nudge(desk.editor, (Point){30, 10});
    g_assert_cmpint(value(desk, QUEST_PLANE_COLOUR, 39, 25), ==, 3);
}

static void test_copying(void)
{
    g_auto(Desk) desk = select_tree((Brush){0});

    desk_drag(desk, PRESS_COPY, (Point){11, 30}, (Point){41, 40});
    assert_tree_stands_at_41_40(desk);
    g_assert_cmpint(value(desk, QUEST_PLANE_DEPTH, 11, 30), ==, 30);
    g_assert_cmpstr(place_of(desk, 1), ==, "12,31");
    g_assert_cmpstr(place_of(desk, 3), ==, "42,41");
}

static void test_pasting_in_another_story(void)
{
    g_auto(Desk) from = select_tree((Brush){0});
    g_autofree char *text = editor_copy(from.editor);
    g_auto(Desk) desk = open_desk(FIELD);

    editor_move(desk.editor, (Point){38, 18});
    g_assert_true(editor_paste(desk.editor, text, NULL));
    assert_tree_stands_at_41_40(desk);
    g_assert_cmpuint(level_set_count(document_set(desk.document)), ==, 1);
    g_assert_cmpuint(document_level(desk.document)->properties->len, ==, 2);
    g_assert_cmpstr(place_of(desk, 1), ==, "42,41");

    g_autofree char *outside = g_strconcat("kyebox-selection 99 0 5 5", strchr(text, '\n'), NULL);

    g_assert_false(editor_paste(desk.editor, outside, NULL));
    g_assert_false(editor_paste(desk.editor, "kyebox-selection 1 1 5 5\nroom", NULL));
}

static void test_flipping_and_deleting(void)
{
    g_auto(Desk) desk = select_tree((Brush){0});

    editor_transform(desk.editor, TRANSFORM_FLIP_LEFT_RIGHT);
    g_assert_cmpint(value(desk, QUEST_PLANE_DEPTH, 15, 30), ==, 30);
    g_assert_cmpint(value(desk, QUEST_PLANE_COLLISION, 15, 30), ==, QUEST_SOLID);
    g_assert_cmpstr(place_of(desk, 1), ==, "14,31");
    editor_delete(desk.editor);

    g_autoptr(LevelSet) bare = quest_set(FIELD "prop gem at 70,45 shown as gem");

    g_assert_true(level_same_board(document_level(desk.document), level_set_get(bare, 0)));
}

static void test_flipping_props(void)
{
    g_auto(Desk) desk =
        open_desk("kyebox-quest 2\n" FIELD "prop key at 12,31 shown as key path \"5,1 -2,0\"\n"
                  "prop flag at 40,40 shown as drawn\n  | AAA7\n  | ...7");
    const GameView *view = document_set(desk.document)->game->view;
    g_autoptr(Level) original = level_ref(document_level(desk.document));
    g_autoptr(Scene) before = view->show_level(original);

    editor_select_all(desk.editor);
    editor_transform(desk.editor, TRANSFORM_FLIP_LEFT_RIGHT);

    g_autoptr(Scene) after = view->show_level(document_level(desk.document));

    for (int i = 0; i < QUEST_PIXELS; i++) {
        Point reflection = {QUEST_WIDTH - 1 - quest_pixel(i).x, quest_pixel(i).y};

        g_assert_cmpuint(after->backdrop[i], ==, before->backdrop[quest_index(reflection)]);
    }
    g_assert_cmpstr(level_property(document_level(desk.document), 1)->values[QUEST_PROP_PATH], ==,
                    "-5,1 2,0");
    editor_transform(desk.editor, TRANSFORM_FLIP_LEFT_RIGHT);
    g_assert_true(level_equal(document_level(desk.document), original));
}

static void test_shifting_the_room(void)
{
    g_auto(Desk) desk = open_desk(TREE);

    editor_select_all(desk.editor);
    editor_nudge(desk.editor, (Point){0, 10});
    g_assert_cmpint(value(desk, QUEST_PLANE_DEPTH, 11, 40), ==, 40);
    g_assert_cmpstr(place_of(desk, 2), ==, "70,5");
}

static void test_one_plane(void)
{
    g_auto(Desk) desk = select_tree((Brush){.selects_one_layer = TRUE});
    g_autofree char *text = editor_copy(desk.editor);

    g_assert_true(g_str_has_prefix(text, "33333333333\n"));
    editor_nudge(desk.editor, (Point){30, 10});
    g_assert_cmpint(value(desk, QUEST_PLANE_COLOUR, 41, 40), ==, 7);
    g_assert_cmpint(value(desk, QUEST_PLANE_DEPTH, 11, 30), ==, 30);
    g_assert_cmpstr(place_of(desk, 1), ==, "12,31");
}

static void test_the_hero_is_offered_side_by_side(void)
{
    g_autoptr(LevelSet) set = quest_set("kyebox-quest 2\nroom A\nroom B\nhero front as hero-front");
    g_autoptr(Property) hero = property_new(&quest_schemas[QUEST_HERO]);

    set->game->properties->suggest(set, 0, hero);
    g_assert_cmpstr(hero->values[QUEST_HERO_SIDE], ==, "back");
    g_assert_cmpstr(hero->values[QUEST_HERO_PICTURE], ==, "hero-back");

    g_autoptr(GPtrArray) frames = set->game->properties->split_picture("hero-back");

    g_assert_cmpuint(frames->len, ==, 4);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/brush-sizes", test_brush_sizes);
    g_test_add_func("/marquee/moving", test_moving);
    g_test_add_func("/marquee/an-opaque-move", test_an_opaque_move);
    g_test_add_func("/marquee/copying", test_copying);
    g_test_add_func("/marquee/pasting-in-another-story", test_pasting_in_another_story);
    g_test_add_func("/marquee/flipping-and-deleting", test_flipping_and_deleting);
    g_test_add_func("/marquee/flipping-props", test_flipping_props);
    g_test_add_func("/marquee/shifting-the-room", test_shifting_the_room);
    g_test_add_func("/marquee/one-plane", test_one_plane);
    g_test_add_func("/hero-is-offered-side-by-side", test_the_hero_is_offered_side_by_side);
    return g_test_run();
}
