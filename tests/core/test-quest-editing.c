/* The toolbox's work on a quest: planes, the wand, props, the stand-in, and rooms' names. */
#include "core/edit/set-edits.h"
#include "core/model/game-editing.h"
#include "core/model/game-properties.h"
#include "core/model/game-story.h"
#include "desk.h"
#include "games/quest/story.h"
#include "quests.h"

/* A tree with an apple in it, on a patch of sand that goes on below its roots. */
#define GARDEN                                                                                     \
    "room Garden\n@colour 3 0,0 79,20\n@colour 9 30,28 50,40\n@colour 4 30,5 50,19\n"              \
    "@colour A 34,8 35,9\n@colour 7 39,20 41,30\n@colour D 10,30 12,31\n@colour C 11,29 11,29"

static void drag(Desk desk, const char *name, Point from, Point to)
{
    editor_set_brush(desk.editor, (Brush){TOOL_FILLED_RECTANGLE, desk_item(desk, name)});
    desk_drag(desk, PRESS_DRAW, from, to);
}

static void test_wand(void)
{
    g_auto(Desk) desk = open_desk(GARDEN);
    int tree = 21 * 15 + 3 * 11;

    drag(desk, "Depth wand", (Point){40, 10}, (Point){40, 32});
    g_assert_cmpint(desk_count(desk, QUEST_PLANE_DEPTH, 32), ==, tree);
    g_assert_cmpint(desk_count(desk, QUEST_PLANE_DEPTH, QUEST_NO_DEPTH), ==, QUEST_PIXELS - tree);
    document_undo(desk.document);
    g_assert_cmpint(desk_count(desk, QUEST_PLANE_DEPTH, QUEST_NO_DEPTH), ==, QUEST_PIXELS);
}

static void test_lifting_and_moving_a_prop(void)
{
    g_auto(Desk) desk = open_desk(GARDEN);
    const GameView *view = document_set(desk.document)->game->view;
    g_autoptr(Scene) before = view->show_level(document_level(desk.document));

    drag(desk, "Make a prop", (Point){60, 30}, (Point){61, 31});
    g_assert_cmpuint(document_level(desk.document)->properties->len, ==, 1);
    drag(desk, "Make a prop", (Point){15, 35}, (Point){7, 26});

    g_autoptr(Scene) after = view->show_level(document_level(desk.document));

    g_assert_cmpmem(before->backdrop, sizeof(SpriteId) * QUEST_PIXELS, after->backdrop,
                    sizeof(SpriteId) * QUEST_PIXELS);
    g_assert_cmpint(desk_count(desk, QUEST_PLANE_COLOUR, 0xd), ==, 0);
    drag(desk, "Move a prop", (Point){10, 30}, (Point){20, 49});

    const Property *prop = level_property(document_level(desk.document), 1);

    g_assert_cmpstr(prop->values[QUEST_PROP_PICTURE], ==, ".C./DDD/DDD/");
    g_assert_cmpstr(prop->values[QUEST_PROP_PLACE], ==, "21,49");
}

static Scene *hover(Desk desk, int x, int y)
{
    Scene *scene = scene_new(QUEST_WIDTH, QUEST_HEIGHT);

    desk_item(desk, "Stand-in")->tool->hover(document_level(desk.document), (Point){x, y}, scene);
    return scene;
}

static void test_stand_in(void)
{
    g_auto(Desk) desk = open_desk("room A\n@depth U 30,0 50,30\n@collision # 10,31 10,31");
    g_autoptr(Scene) in_front = hover(desk, 40, 31);
    g_autoptr(Scene) behind = hover(desk, 40, 30);
    g_autoptr(Scene) stopped = hover(desk, 10, 30);

    g_assert_cmpuint(in_front->sprites->len, >, 50);
    g_assert_cmpuint(behind->sprites->len, ==, 3); /* the points of the player's feet */
    g_assert_cmpuint(in_front->marks->len, ==, 0);
    g_assert_cmpuint(stopped->marks->len, ==, 1);
    drag(desk, "Stand-in", (Point){1, 1}, (Point){9, 9});
    g_assert_false(document_is_modified(desk.document));
}

static void test_pasting_keeps_planes_valid(void)
{
    g_auto(Desk) desk = open_desk("room A");

    editor_set_layer(desk.editor, QUEST_PLANE_COLLISION);
    g_assert_true(editor_paste(desk.editor, "####?\n22 22\n", NULL));
    g_assert_cmpint(desk_count(desk, QUEST_PLANE_COLLISION, QUEST_SOLID), ==, 4);
    g_assert_cmpint(desk_count(desk, QUEST_PLANE_COLLISION, QUEST_INVALID), ==, 0);
    editor_cancel(desk.editor);

    g_autofree char *room = editor_copy(desk.editor);

    g_assert_true(editor_paste(desk.editor, room, NULL));
    g_assert_cmpuint(level_set_count(document_set(desk.document)), ==, 2);
}

static void test_ways_follow_a_renamed_room(void)
{
    g_auto(Desk) desk = open_desk("room A\nexit left to b\non 2 go B at 1,1\n"
                                  "on 3 go B at 2,2\nroom B");

    document_go_to(desk.document, 1);
    edit_text(desk.document, FIELD_NAME, "Cellar");

    const LevelSet *set = document_set(desk.document);
    g_autoptr(GArray) passages = set->game->story->list_passages(set, 0);

    g_assert_cmpuint(passages->len, ==, 2);
    g_assert_cmpint(g_array_index(passages, Passage, 0).side.x, ==, -1);
    g_assert_cmpuint(g_array_index(passages, Passage, 1).to, ==, 1);
}

/* Even left blank, every form can be described, saved and read again. */
static void test_every_schema(void)
{
    g_autoptr(LevelSet) set = quest_set("room A");
    const GameProperties *properties = set->game->properties;
    g_autoptr(Level) room = level_copy(level_set_get(set, 0));
    g_autoptr(GHashTable) sentences = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (const PropertySchema *const *schema = properties->schemas; *schema; schema++) {
        Property *property = property_new(*schema);

        properties->suggest(set, 0, property);
        g_ptr_array_add(room->properties, property);
        g_assert_true(g_hash_table_add(sentences, properties->describe(property, FALSE)));
    }
    g_assert_cmpuint(room->properties->len, ==, QUEST_KINDS);
    level_set_replace(set, 0, room);

    g_autoptr(GBytes) bytes = level_set_to_bytes(set);
    g_autoptr(LevelSet) reread = level_set_parse(bytes, NULL);

    g_assert_true(level_set_equal(reread, set));
}

static guint first_way_from(Desk desk, guint index)
{
    const LevelSet *set = document_set(desk.document);
    g_autoptr(GArray) passages = set->game->story->list_passages(set, index);

    g_assert_cmpuint(passages->len, >, 0);
    return g_array_index(passages, Passage, 0).to;
}

static void test_moving_a_namesake(void)
{
    g_auto(Desk) desk = open_desk("room A\nexit left to Hall\nroom Hall\nroom Hall\nroom B");

    for (guint from = 1; from <= 2; from++) {
        edit_move_level(desk.document, from, 3 - from);

        g_autoptr(GError) refusal = document_take_refusal(desk.document);

        g_assert_nonnull(refusal);
        g_assert_false(document_can_undo(desk.document));
    }
    edit_move_level(desk.document, 2, 3);
    g_assert_true(document_can_undo(desk.document));
}

static void test_renaming_a_namesake(void)
{
    g_auto(Desk) desk = open_desk("room A\nexit left to Hall\nroom Hall\nroom Hall");

    document_go_to(desk.document, 2);
    edit_text(desk.document, FIELD_NAME, "Cellar");
    g_assert_cmpstr(level_name(document_level(desk.document)), ==, "Cellar");
    g_assert_cmpuint(first_way_from(desk, 0), ==, 1);

    document_undo(desk.document);
    document_go_to(desk.document, 1);
    edit_text(desk.document, FIELD_NAME, "Attic");
    g_assert_cmpstr(level_name(document_level(desk.document)), ==, "Attic");
    g_assert_cmpuint(first_way_from(desk, 0), ==, 1);
}

static void test_a_new_name_takes_no_ways(void)
{
    g_auto(Desk) desk = open_desk("room A\nexit left to Hall\nroom B\nroom Hall\nroom C");
    static const struct {
        guint index;
        const char *name;
        gboolean is_refused;
    } cases[] = {{1, "hall", TRUE}, {2, "B", TRUE}, {3, "Hall", FALSE}, {2, "HALL", FALSE}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        document_go_to(desk.document, cases[i].index);
        edit_text(desk.document, FIELD_NAME, cases[i].name);

        g_autoptr(GError) refusal = document_take_refusal(desk.document);

        g_assert_cmpint(refusal != NULL, ==, cases[i].is_refused);
        g_assert_cmpuint(first_way_from(desk, 0), ==, 2);
    }
}

static void test_added_rooms_take_no_ways(void)
{
    g_auto(Desk) desk = open_desk("room A\nexit left to Hall\nroom Hall");
    g_autoptr(LevelSet) more = quest_set("room B\nexit left to Hall\nroom Hall\nroom \"Hall 2\"");

    g_assert_true(edit_insert_levels(desk.document, more, NULL));
    g_assert_cmpuint(first_way_from(desk, 0), ==, 4);
    g_assert_cmpuint(first_way_from(desk, 1), ==, 2);
    g_assert_cmpstr(level_name(level_set_get(document_set(desk.document), 2)), ==, "Hall 3");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/quest/wand", test_wand);
    g_test_add_func("/quest/lifting-and-moving-a-prop", test_lifting_and_moving_a_prop);
    g_test_add_func("/quest/stand-in", test_stand_in);
    g_test_add_func("/quest/pasting-keeps-planes-valid", test_pasting_keeps_planes_valid);
    g_test_add_func("/quest/ways-follow-a-renamed-room", test_ways_follow_a_renamed_room);
    g_test_add_func("/quest/every-form", test_every_schema);
    g_test_add_func("/renaming-a-namesake", test_renaming_a_namesake);
    g_test_add_func("/a-new-name-takes-no-ways", test_a_new_name_takes_no_ways);
    g_test_add_func("/added-rooms-take-no-ways", test_added_rooms_take_no_ways);
    g_test_add_func("/moving-a-namesake", test_moving_a_namesake);
    return g_test_run();
}
