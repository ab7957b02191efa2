/* A prop and its actions as one thing in the editor; forms; and the ready-made props. */
#include "core/edit/property-outline.h"
#include "core/edit/set-edits.h"
#include "core/model/game-layers.h"
#include "core/model/game-properties.h"
#include "core/model/game-story.h"
#include "desk.h"
#include "games/quest/art.h"
#include "games/quest/quest.h"
#include "games/quest/statement.h"
#include "quests.h"

#define CAT_AND_KEY                                                                                \
    QUEST_2 "room A\n"                                                                             \
            "on touch cat ask Well reply Yes or No\n"                                              \
            "prop key at 10,40 shown as key\n"                                                     \
            "prop cat at 60,40 shown as cat\n"                                                     \
            "on reply Yes ask Sure reply Quite or No\n"                                            \
            "on touch Key give key\n"                                                              \
            "on reply Quite end\n"                                                                 \
            "on touch key hide key\n"                                                              \
            "on reply No play bell\n"                                                              \
            "on 2 ask Hm reply No or Maybe\n"                                                      \
            "room B\n"                                                                             \
            "on enter hide cat if \"lamp, key\"\n"                                                 \
            "on use key on * say Click"

/* The places of its lines. */
enum {
    QUESTION = 1,
    KEY,
    CAT,
};

static const Game *game_of(Desk desk)
{
    return document_set(desk.document)->game;
}

static void drag(Desk desk, const char *name, Point from, Point to)
{
    editor_set_brush(desk.editor, (Brush){TOOL_PENCIL, desk_item(desk, name)});
    desk_drag(desk, PRESS_DRAW, from, to);
}

static void click(Desk desk, const char *name, int x, int y)
{
    drag(desk, name, (Point){x, y}, (Point){x, y});
}

/* As they are listed, but for the start, and without quotation marks. */
static void assert_lines(Desk desk, guint index, const char *expected)
{
    const Level *room = level_set_get(document_set(desk.document), index);
    g_autoptr(GArray) lines = property_lines_new(game_of(desk), room);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 1; i < lines->len; i++) {
        PropertyLine line = g_array_index(lines, PropertyLine, i);

        g_string_append(text, line.owner == line.place ? "" : "  ");
        quest_write_statement(level_property(room, line.place), text);
        g_string_append_c(text, '\n');
    }
    g_string_replace(text, "\"", "", 0);
    g_assert_cmpstr(text->str, ==, expected);
}

/* Gives the field that is refused, or -1. */
static int change(Desk desk, guint place, int field, const char *value)
{
    g_autoptr(Level) room = level_copy(document_level(desk.document));
    int refused = -1;

    property_set(level_property(room, place), field, value);

    g_autoptr(LevelSet) set = property_try(desk.document, room, place, &refused, NULL);

    if (set)
        edit_property(desk.document, set, place);
    return refused;
}

static void assert_one_step(Desk desk)
{
    document_undo(desk.document);
    g_assert_false(document_can_undo(desk.document));
}

static void test_renaming_a_prop(void)
{
    g_auto(Desk) desk = open_desk(CAT_AND_KEY);

    change(desk, KEY, QUEST_PROP_NAME, "pin");
    assert_lines(desk, 1, "on enter hide cat if lamp, pin\non use pin on * say Click\n");
    assert_one_step(desk);
    change(desk, KEY, QUEST_PROP_NAME, "pin");
    change(desk, CAT, QUEST_PROP_NAME, "Tom");
    change(desk, QUESTION, QUEST_ACTION_REPLIES, "Aye");
    change(desk, QUESTION, QUEST_ACTION_REPLIES + 1, "Nay"); /* others still offer No */
    assert_lines(desk, 0,
                 "prop pin at 10,40 shown as key\n"
                 "  on touch pin give pin\n"
                 "  on touch pin hide pin\n"
                 "prop Tom at 60,40 shown as cat\n"
                 "  on touch Tom ask Well reply Aye or Nay\n"
                 "  on reply Aye ask Sure reply Quite or No\n"
                 "  on reply Quite end\n"
                 "  on reply No play bell\n"
                 "on 2 ask Hm reply No or Maybe\n");
    assert_lines(desk, 1, "on enter hide Tom if lamp, pin\non use pin on * say Click\n");
}

static void test_namesakes_keep_their_actions(void)
{
    g_auto(Desk) desk =
        open_desk(QUEST_2 "room A\nprop cat at 1,1 shown as cat\nprop cat at 9,9 shown as cat\n"
                          "on look cat say Hi\nroom B\nprop cat at 1,1 shown as cat\n"
                          "on enter hide cat");

    change(desk, 1, QUEST_PROP_NAME, "dog");
    edit_remove_property(desk.document, 1, TRUE);
    assert_lines(desk, 0, "prop cat at 9,9 shown as cat\n  on look cat say Hi\n");
    change(desk, 1, QUEST_PROP_NAME, "dog");
    assert_lines(desk, 0, "prop dog at 9,9 shown as cat\n  on look dog say Hi\n");
    assert_lines(desk, 1, "prop cat at 1,1 shown as cat\non enter hide cat\n");
}

static void test_removing_a_prop(void)
{
    g_auto(Desk) desk = open_desk(CAT_AND_KEY);

    click(desk, "Move a prop", 60, 38);
    g_assert_cmpint(editor_chosen_property(desk.editor), ==, CAT);
    editor_delete(desk.editor);
    assert_lines(desk, 0,
                 "prop key at 10,40 shown as key\n"
                 "  on touch Key give key\n"
                 "  on touch key hide key\n"
                 "on reply No play bell\n"
                 "on 2 ask Hm reply No or Maybe\n");
    assert_lines(desk, 1, "on use key on * say Click\n");
    assert_one_step(desk);
}

static void drag_marquee(Desk desk, Press press, Point from, Point to)
{
    editor_set_brush(desk.editor, (Brush){TOOL_MARQUEE, game_of(desk)->items});
    editor_move(desk.editor, from);
    editor_press(desk.editor, press);
    editor_move(desk.editor, (Point){from.x + 1, from.y});
    editor_move(desk.editor, to);
    editor_release(desk.editor);
}

static void paste_in(Desk desk, guint index, const char *text)
{
    document_go_to(desk.document, index);
    editor_move(desk.editor, (Point){20, 20});
    g_assert_true(editor_paste(desk.editor, text, NULL));
}

static void test_the_marquee_deletes_a_prop_whole(void)
{
    g_auto(Desk) desk = open_desk(CAT_AND_KEY);

    drag_marquee(desk, PRESS_DRAW, (Point){5, 30}, (Point){70, 45});
    editor_delete(desk.editor);
    assert_lines(desk, 0, "on reply No play bell\non 2 ask Hm reply No or Maybe\n");
    assert_lines(desk, 1, "on use key on * say Click\n");
    assert_one_step(desk);
}

static void test_a_prop_is_cut_and_pasted_whole(void)
{
    g_auto(Desk) desk = open_desk(CAT_AND_KEY);

    drag_marquee(desk, PRESS_DRAW, (Point){50, 30}, (Point){70, 45});

    g_autofree char *text = editor_copy(desk.editor);

    editor_cut(desk.editor);
    g_assert_cmpuint(document_level(desk.document)->properties->len, ==, 6);
    paste_in(desk, 1, text);
    assert_lines(desk, 1,
                 "on enter hide cat if lamp, key\n"
                 "on use key on * say Click\n"
                 "prop cat at 30,30 shown as cat\n"
                 "  on touch cat ask Well reply Yes or No\n"
                 "  on reply Yes ask Sure reply Quite or No\n"
                 "  on reply Quite end\n"
                 "  on reply No play bell\n");
    editor_delete(desk.editor);
    assert_lines(desk, 1, "on enter hide cat if lamp, key\non use key on * say Click\n");
}

static void test_a_copy_has_its_own_actions(void)
{
    g_auto(Desk) desk = open_desk(QUEST_2 "room A\nprop cat at 10,40 shown as cat\n"
                                          "prop bush at 12,42 shown as tree\n"
                                          "on touch cat ask Well reply Yes or No\n"
                                          "on touch cat hide cat\non reply Yes play bell\n"
                                          "on look * say Nice");

    drag_marquee(desk, PRESS_DRAW, (Point){5, 30}, (Point){15, 45});
    drag_marquee(desk, PRESS_COPY, (Point){10, 40}, (Point){30, 40});
    drag_marquee(desk, PRESS_COPY, (Point){30, 40}, (Point){50, 40});
    assert_lines(desk, 0,
                 "prop cat at 10,40 shown as cat\n"
                 "  on touch cat ask Well reply Yes or No\n"
                 "  on touch cat hide cat\n"
                 "  on reply Yes play bell\n"
                 "prop bush at 12,42 shown as tree\n"
                 "on look * say Nice\n"
                 "prop cat 2 at 30,40 shown as cat\n"
                 "  on touch cat 2 ask Well reply Yes or No\n"
                 "  on touch cat 2 hide cat 2\n"
                 "prop bush at 32,42 shown as tree\n"
                 "prop cat 3 at 50,40 shown as cat\n"
                 "  on touch cat 3 ask Well reply Yes or No\n"
                 "  on touch cat 3 hide cat 3\n"
                 "prop bush at 52,42 shown as tree\n");
}

static void test_a_chosen_prop_is_copied_alone(void)
{
    g_auto(Desk) desk = open_desk(QUEST_2 "room A\nprop key at 10,40 shown as key\n"
                                          "prop door at 10,39 shown as door\n"
                                          "on touch key hide key\non look door say Oak\n"
                                          "@colour 4 8,38 12,40\nroom B");
    g_autoptr(Level) before = level_ref(level_set_get(document_set(desk.document), 1));

    g_assert_false(editor_can_cut(desk.editor));
    click(desk, "Move a prop", 10, 38);
    g_assert_true(editor_can_cut(desk.editor));

    g_autofree char *text = editor_copy(desk.editor);

    paste_in(desk, 1, text);
    assert_lines(desk, 1, "prop key 2 at 24,24 shown as key\n  on touch key 2 hide key 2\n");
    g_assert_cmpmem(document_level(desk.document)->layers[0]->cells, sizeof(Cell) * QUEST_PIXELS,
                    before->layers[0]->cells, sizeof(Cell) * QUEST_PIXELS);
}

static void assert_outline(const PropertyOutline *outline, const Level *room, const char *expected)
{
    g_autoptr(GArray) rows = property_outline_list(outline, room);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < rows->len; i++)
        g_string_append_c(text, ".>v"[g_array_index(rows, OutlineRow, i).fold]);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_folding(void)
{
    g_auto(Desk) desk = open_desk(CAT_AND_KEY);
    g_autoptr(Level) room = level_copy(document_level(desk.document));
    g_autoptr(PropertyOutline) outline = property_outline_new(game_of(desk), room);

    assert_outline(outline, room, ".v..v.....");
    g_assert_cmpuint(property_outline_fold(outline, room, QUESTION, FOLD_CLOSED), ==, CAT);
    assert_outline(outline, room, ".v..>.");
    g_ptr_array_remove_index(room->properties, 0);
    assert_outline(outline, room, "v..>.");
    property_outline_fold_all(outline, FOLD_OPEN);
    assert_outline(outline, room, "v..v.....");
    for (int i = 0; i < 20; i++)
        g_ptr_array_add(room->properties, property_copy(level_property(room, 0)));

    g_autoptr(PropertyOutline) long_one = property_outline_new(game_of(desk), room);

    assert_outline(long_one, room, ">>.");
}

static void test_a_click_passes_through_a_gap(void)
{
    g_auto(Desk) desk =
        open_desk("room A\nprop a at 10,40 shown as door\nprop b at 10,40 shown as sign");

    click(desk, "Move a prop", 10, 39);
    g_assert_cmpint(editor_chosen_property(desk.editor), ==, 2);
    click(desk, "Move a prop", 8, 39);
    g_assert_cmpint(editor_chosen_property(desk.editor), ==, 1);
}

static void test_order(void)
{
    g_auto(Desk) desk = open_desk(CAT_AND_KEY);
    g_auto(Desk) ring = open_desk(QUEST_2 "room A\non reply X ask Q reply X or Y");
    const Level *room = document_level(desk.document);

    g_assert_cmpint(property_find_neighbour(game_of(desk), room, 5, 1), ==, 7);
    g_assert_cmpint(property_find_neighbour(game_of(desk), room, 5, -1), ==, -1);
    g_assert_cmpint(property_find_neighbour(game_of(desk), room, CAT, 1), ==, 9);
    g_assert_cmpint(property_find_neighbour(game_of(desk), room, KEY, -1), ==, -1);
    assert_lines(ring, 0, "on reply X ask Q reply X or Y\n");
}

static void assert_proposal(Desk desk, QuestKind kind, int chosen, const char *expected, guint at)
{
    guint place = 0;
    g_autoptr(Level) room = property_propose(desk.document, &quest_schemas[kind], chosen, &place);
    g_autoptr(GString) text = g_string_new(NULL);

    quest_write_statement(level_property(room, place), text);
    g_string_replace(text, "\"", "", 0);
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
    g_assert_cmpuint(place, ==, at);
}

static void test_adding_suits_what_is_chosen(void)
{
    g_auto(Desk) desk = open_desk(CAT_AND_KEY);

    assert_proposal(desk, QUEST_ITEM, CAT, "item cat as cat", 9);
    assert_proposal(desk, QUEST_ITEM, 5, "item key as key", 6);
    assert_proposal(desk, QUEST_HIDE, CAT, "on touch cat hide cat", 9);
    assert_proposal(desk, QUEST_SAY, KEY, "on look key say", 8);
    assert_proposal(desk, QUEST_SAY, 9, "on reply Maybe say", 10);
    assert_proposal(desk, QUEST_SAY, 6, "on reply Quite say", 6); /* before the end */
    assert_proposal(desk, QUEST_SAY, -1, "on 2 say", 10);
}

static void test_bad_values(void)
{
    g_auto(Desk) desk = open_desk(CAT_AND_KEY);
    static const struct {
        guint place;
        int field;
        const char *value;
    } cases[] = {
        {QUESTION, QUEST_ACTION_OBJECT, ""},
        {QUESTION, QUEST_ACTION_PROP, ""},
        {QUESTION, QUEST_ACTION_REPLIES + 1, ""},
        {QUESTION, QUEST_ACTION_REPLIES + 2, "yes"},
        {KEY, QUEST_PROP_NAME, ""},
        {KEY, QUEST_PROP_NAME, "*"},
        {4, QUEST_ACTION_REPLY, ""},
        {5, QUEST_ACTION_OBJECT, "a, b"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(change(desk, cases[i].place, cases[i].field, cases[i].value), ==,
                        cases[i].field);
    g_assert_false(document_can_undo(desk.document));
    change(desk, 5, QUEST_ACTION_OBJECT + 1, "a, b");
    g_assert_cmpint(change(desk, 5, QUEST_ACTION_OBJECT + 2, "B"), ==, QUEST_ACTION_OBJECT + 2);
}

static void assert_version(Desk desk, const char *first_line)
{
    g_autoptr(GBytes) bytes = level_set_to_bytes(document_set(desk.document));
    g_autoptr(LevelSet) reread = level_set_parse(bytes, NULL);

    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), strlen(first_line), first_line,
                    strlen(first_line));
    g_assert_true(level_set_equal(reread, document_set(desk.document)));
}

static void test_what_does_not_apply_is_cleared(void)
{
    g_auto(Desk) desk = open_desk(NULL);

    click(desk, "Cat", 40, 40);
    assert_version(desk, QUEST_2);
    change(desk, 1, QUEST_PROP_PATH, "");
    change(desk, 2, QUEST_ACTION_WHEN, "enter");
    assert_lines(desk, 0, "prop cat at 40,40 shown as cat\non enter say “Miaow.”\n");
    assert_version(desk, "kyebox-quest 1\n");
}

static int spot_at(Desk desk, int x, int y)
{
    return quest_room_value(document_level(desk.document), QUEST_PLANE_COLLISION,
                            quest_index((Point){x, y}));
}

static void test_a_hot_spot_follows_its_prop(void)
{
    g_auto(Desk) desk = open_desk("room A\nprop \"\" at 10,40 shown as key unless key\n"
                                  "on 2 give key\non 3 say Hi\non 4 give key\n"
                                  "@collision 2 8,39 12,41\n@collision 3 8,43 12,43\n"
                                  "@collision 4 0,45 79,45\n@collision # 42,0 79,44");

    drag(desk, "Move a prop", (Point){10, 39}, (Point){40, 29});
    g_assert_cmpint(spot_at(desk, 10, 40), ==, QUEST_WALKABLE);
    g_assert_cmpint(spot_at(desk, 41, 31), ==, 2);
    g_assert_cmpint(spot_at(desk, 42, 31), ==, QUEST_SOLID);
    g_assert_cmpint(spot_at(desk, 10, 43), ==, 3);
    g_assert_cmpint(spot_at(desk, 10, 45), ==, 4);
    assert_version(desk, "kyebox-quest 1\n");
    assert_one_step(desk);
    change(desk, 1, QUEST_PROP_PLACE, "20,20");
    g_assert_cmpint(spot_at(desk, 20, 20), ==, 2);
    change(desk, 1, QUEST_PROP_PLACE, "60,20"); /* deep in the wall */
    g_assert_cmpint(spot_at(desk, 20, 20), ==, 2);
}

static guint count_guides(const Scene *scene, QuestGuide guide)
{
    guint count = 0;

    for (guint i = 0; i < scene->sprites->len; i++) {
        SpriteId id = g_array_index(scene->sprites, Sprite, i).sprite_id;

        count +=
            id == QUEST_SPRITE(QUEST_ART_GUIDE, QUEST_VARIANT(id)) && QUEST_VARIANT(id) & guide;
    }
    return count;
}

static void test_scenery_and_guides(void)
{
    g_auto(Desk) desk = open_desk("room A\n@colour A 62,32 63,33");

    drag(desk, "Make a prop", (Point){10, 10}, (Point){29, 39});
    drag(desk, "Name some scenery", (Point){60, 30}, (Point){65, 35});
    click(desk, "Sign", 20, 30);
    assert_lines(desk, 0,
                 "prop thing at 20,39 shown as 20x30\nprop thing 2 at 63,35 shown as 6x6\n"
                 "prop sign at 20,30 shown as sign\n"
                 "  on look sign say It says: “Adventure, this way.”\n");
    click(desk, "Make a prop", 20, 28);
    g_assert_cmpint(editor_chosen_property(desk.editor), ==, 3);
    click(desk, "Red", 20, 28);
    g_assert_cmpint(editor_chosen_property(desk.editor), ==, -1);
    change(desk, 3, QUEST_PROP_BLOCKING, "foot");
    change(desk, 3, QUEST_PROP_PATH, "30,0");

    g_autoptr(Scene) scene = game_of(desk)->layers->show(document_level(desk.document), 0);

    g_assert_cmpuint(count_guides(scene, QUEST_GUIDE_TOP), ==, 20 + 6);
    g_assert_cmpuint(count_guides(scene, QUEST_GUIDE_FOOTPRINT), ==, 18);
    g_assert_cmpuint(count_guides(scene, QUEST_GUIDE_PATH), ==, 0);
    game_of(desk)->properties->mark(document_level(desk.document), 4, scene);
    g_assert_cmpuint(count_guides(scene, QUEST_GUIDE_PATH), ==, 9);
}

static void assert_no_faults(Desk desk)
{
    const LevelSet *set = document_set(desk.document);
    g_autoptr(Problems) faults = problems_new();

    for (guint i = 0; i < level_set_count(set); i++) {
        set->game->editing->find_faults(level_set_get(set, i), faults);
        set->game->story->find_faults(set, i, faults);
    }
    if (problems_count(faults) > 0)
        g_error("%s", problems_get(faults, 0)->text);
}

/* Each door finds a key and a room of its own, whichever is made first. */
static void test_doors_and_keys_pair_off(void)
{
    g_auto(Desk) desk = open_desk(NULL);

    click(desk, "Locked door", 60, 5);
    click(desk, "Locked door", 60, 5);
    click(desk, "Key", 10, 40);
    edit_add_level(desk.document, NULL);
    click(desk, "Key", 10, 40);
    change(desk, 1, QUEST_PROP_NAME, "pin");
    click(desk, "Locked door", 60, 30);
    click(desk, "Open door", 20, 30);
    edit_add_level(desk.document, NULL);
    click(desk, "Treasure", 20, 30);
    assert_lines(desk, 1,
                 "prop pin at 10,40 shown as key blocking foot\n"
                 "  on touch pin give pin\n"
                 "  on touch pin hide pin\n"
                 "prop door 2 at 60,30 shown as door blocking foot\n"
                 "  on touch door 2 say It is locked. unless pin\n"
                 "  on touch door 2 go Room 3 at 40,44 if pin\n"
                 "  on use pin on door 2 go Room 3 at 40,44\n"
                 "prop doorway at 20,30 shown as doorway blocking foot\n"
                 "  on touch doorway go Room at 40,44\n");
    assert_no_faults(desk);
    g_assert_cmpuint(level_set_get(document_set(desk.document), 0)->properties->len, ==, 8);
}

static void test_two_of_every_ready_made(void)
{
    for (const Item *item = quest_game.items; item->name; item++) {
        if (!g_str_equal(item->kind->id, "ready-made"))
            continue;

        g_auto(Desk) desk = open_desk(NULL);

        click(desk, "Treasure", 40, 26);
        click(desk, item->name, 10, 47);
        click(desk, item->name, 70, 47);
        g_assert_cmpint(editor_chosen_property(desk.editor), >, 5);
        if (g_str_equal(item->name, "Locked door")) {
            click(desk, "Key", 10, 28);
            click(desk, "Key", 70, 28);
        }
        for (int i = 0; i < 2 && g_str_has_suffix(item->name, "door"); i++) {
            edit_add_level(desk.document, NULL);
            click(desk, "Open door", 40, 26);
        }
        assert_no_faults(desk);
        assert_version(desk, QUEST_2);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/quest/renaming-a-prop", test_renaming_a_prop);
    g_test_add_func("/quest/namesakes-keep-their-actions", test_namesakes_keep_their_actions);
    g_test_add_func("/quest/removing-a-prop", test_removing_a_prop);
    g_test_add_func("/quest/the-marquee-deletes-a-prop-whole",
                    test_the_marquee_deletes_a_prop_whole);
    g_test_add_func("/quest/a-prop-is-cut-and-pasted-whole", test_a_prop_is_cut_and_pasted_whole);
    g_test_add_func("/quest/a-copy-has-its-own-actions", test_a_copy_has_its_own_actions);
    g_test_add_func("/quest/a-chosen-prop-is-copied-alone", test_a_chosen_prop_is_copied_alone);
    g_test_add_func("/quest/folding", test_folding);
    g_test_add_func("/quest/a-click-passes-through-a-gap", test_a_click_passes_through_a_gap);
    g_test_add_func("/quest/order-of-lines", test_order);
    g_test_add_func("/quest/adding-suits-what-is-chosen", test_adding_suits_what_is_chosen);
    g_test_add_func("/quest/bad-values", test_bad_values);
    g_test_add_func("/quest/what-does-not-apply-is-cleared", test_what_does_not_apply_is_cleared);
    g_test_add_func("/quest/a-hot-spot-follows-its-prop", test_a_hot_spot_follows_its_prop);
    g_test_add_func("/quest/scenery-and-guides", test_scenery_and_guides);
    g_test_add_func("/quest/doors-and-keys-pair-off", test_doors_and_keys_pair_off);
    g_test_add_func("/quest/two-of-every-ready-made", test_two_of_every_ready_made);
    return g_test_run();
}
