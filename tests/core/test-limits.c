/* No step of editing makes a set that would not open, and a draft can always be restored. */
#include "core/edit/draft.h"
#include "core/edit/set-edits.h"
#include "core/edit/stroke.h"
#include "core/model/game-editing.h"
#include "quests.h"

static LevelSet *room_with_flags(const char *name, int count)
{
    g_autoptr(GString) sketch = g_string_new(NULL);

    g_string_printf(sketch, "room %s", name);
    for (int i = 0; i < count; i++)
        g_string_append_printf(sketch, "\non enter set %s%d", name, i);
    return quest_set(sketch->str);
}

static void assert_refused(Document *document, const char *cause)
{
    g_autoptr(GError) refusal = document_take_refusal(document);

    g_assert_nonnull(refusal);
    g_assert_nonnull(strstr(refusal->message, cause));
}

static void assert_restores(const Document *document)
{
    g_autofree char *folder = g_build_filename(scratch_folder(), "drafts", NULL);
    g_autoptr(Draft) draft = draft_new(folder);
    g_autoptr(GError) error = NULL;

    draft_write(draft, document, &error);
    g_assert_no_error(error);

    g_autoptr(Document) restored = draft_recover(draft, &error);

    g_assert_no_error(error);
    g_assert_true(level_set_equal(document_set(restored), document_set(document)));
}

static void test_adding_too_many_names(void)
{
    g_autoptr(LevelSet) first = room_with_flags("a", 200);
    g_autoptr(LevelSet) too_many = room_with_flags("b", 57);
    g_autoptr(LevelSet) enough = room_with_flags("c", 56);
    g_autoptr(Document) document = document_recover(first, 0, NULL, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_false(edit_insert_levels(document, too_many, &error));
    g_assert_nonnull(strstr(error->message, "256"));
    g_assert_false(edit_paste_levels(document, too_many, NULL));
    g_assert_false(document_can_undo(document));
    g_assert_true(edit_insert_levels(document, enough, NULL));

    g_autoptr(Level) room = level_copy(document_level(document));

    property_set(level_property(room, 1), QUEST_ACTION_OBJECT + 1, "one more");
    document_commit_level(document, room);
    assert_refused(document, "256");
    assert_restores(document);
}

static void test_one_action_too_many(void)
{
    g_autoptr(LevelSet) set = room_with_flags("a", 1);
    g_autoptr(Document) document = document_recover(set, 0, NULL, NULL);

    for (int count = 2; count <= 501; count++) {
        g_autoptr(Level) room = level_copy(document_level(document));

        g_assert_null(document_take_refusal(document));
        g_ptr_array_add(room->properties, property_copy(level_property(room, 1)));
        document_commit_level(document, room);
    }
    assert_refused(document, "500");
    assert_restores(document);
}

static void test_too_long_a_line(void)
{
    g_autofree char *hint = g_strnfill((gsize)257 * 1024, 'x');

    for (const Game *const *game = all_games; *game; game++) {
        g_autoptr(Document) document = document_new_blank(*game);

        edit_text(document, FIELD_HINT, hint);
        assert_refused(document, "256 KiB");
        g_assert_false(document_can_undo(document));
    }
}

/* In Base64, the draft of this set is itself over the limit. */
static void test_too_large_a_file(void)
{
    g_autoptr(LevelSet) set = kye_set("K*");
    g_autoptr(Level) level = level_copy(level_set_get(set, 0));
    g_autofree char *hint = g_strnfill(250000, 'x');
    g_autoptr(GError) error = NULL;

    level_forget_origin(level);
    level_write_field(level, FIELD_HINT, hint);
    for (int i = 0; i < 66; i++)
        level_set_append(set, level);

    g_autoptr(Document) document = document_recover(set, 1, NULL, NULL);

    g_assert_false(edit_duplicate_level(document, &error));
    g_assert_nonnull(strstr(error->message, "16 MiB"));
    assert_restores(document);
}

static void test_a_folder_that_no_file_could_hold(void)
{
    g_autoptr(LevelSet) set = room_with_flags("a", 200);
    g_autoptr(LevelSet) more = room_with_flags("b", 200);

    level_set_append_all(set, more);

    g_autoptr(Document) document = document_recover(set, 0, NULL, NULL);

    edit_text(document, FIELD_HINT, "Still open to edits");
    g_assert_true(document_can_undo(document));
    assert_restores(document);
}

static void assert_restores_when_covered(const Game *game, int layer, Cell cell)
{
    g_autoptr(Document) document = document_new_blank(game);
    g_autoptr(Level) level = level_copy(document_level(document));
    const Grid *grid = level->layers[layer];

    g_test_message("%s: %c", game->id, (char)cell);
    for (int i = 0; i < grid->width * grid->height; i++)
        draw_cell(game, level, layer, (Point){i % grid->width, i / grid->width}, cell);
    document_commit_level(document, level);
    assert_restores(document);
}

static void test_a_board_of_any_one_piece(void)
{
    for (const Game *const *game = all_games; *game; game++) {
        assert_restores_when_covered(*game, 0, ' ');
        for (const Item *item = (*game)->items; item->name; item++) {
            if (!item_is_gesture(item))
                assert_restores_when_covered(*game, item->layer, item->cell);
        }
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/adding-too-many-names", test_adding_too_many_names);
    g_test_add_func("/one-action-too-many", test_one_action_too_many);
    g_test_add_func("/too-long-a-line", test_too_long_a_line);
    g_test_add_func("/too-large-a-file", test_too_large_a_file);
    g_test_add_func("/a-folder-that-no-file-could-hold", test_a_folder_that_no_file_could_hold);
    g_test_add_func("/a-board-of-any-one-piece", test_a_board_of_any_one_piece);
    return g_test_run();
}
