/* Opening, saving and reverting, with all that they may ask. */
#include "fixture.h"
#include "session/recent.h"

static GFile *file_of(Window *window)
{
    return kb_document_get_file(kb_session_get_document(window->session));
}

static const LevelSet *set_of(Window *window)
{
    return kb_session_get_set(window->session);
}

static Window *open_and_draw(const Sample *sample)
{
    Window *window = open_sample(sample);

    act(window, "edit-game");
    draw(window);
    return window;
}

static gboolean file_holds(GFile *file, const LevelSet *set)
{
    g_autoptr(LevelSet) saved = load_set(file);

    return level_set_equal(saved, set);
}

static void assert_saved(Window *window)
{
    g_assert_cmpuint(count_questions(window), ==, 0);
    g_assert_false(is_modified(window));
    g_assert_true(file_holds(file_of(window), set_of(window)));
}

/* As another program would. Returns what the file then holds. */
static LevelSet *change_on_disk(GFile *file)
{
    Window *other = open_window(file);

    act(other, "edit-game");
    draw(other);
    act(other, "save");
    free_window(other);
    return load_set(file);
}

static void test_save(const Sample *sample)
{
    Window *window = open_sample(sample);

    g_assert_false(is_enabled(window, "save"));
    act(window, "edit-game");
    press(window);
    act(window, "save");
    assert_saved(window);
    act(window, "undo");
    g_assert_true(is_modified(window));
}

static void name_folder(Window *window, const char *name)
{
    KbQuestion *question = expect(window, "Name This Set");

    g_free(question->name);
    question->name = g_strdup(name);
    answer(window, "Name This Set", KB_ANSWER_ACCEPT);
}

/* Answers whichever questions Save As has for these levels. NULL cancels the last. */
static void choose_destination(Window *window, GFile *file)
{
    g_autofree char *name = file ? g_file_get_basename(file) : g_strdup("Any");
    g_autoptr(GFile) parent = file ? g_file_get_parent(file) : NULL;

    if (level_set_needs_folder(set_of(window))) {
        name_folder(window, name);
        choose_file(window, "Choose Where to Put", parent);
    } else {
        choose_file(window, "Save Levels", file);
    }
}

static void test_save_as(const Sample *sample)
{
    Window *window = open_and_draw(sample);
    g_autoptr(GFile) original = g_object_ref(file_of(window));
    g_autoptr(GFile) chosen = scratch_file("copy", NULL);
    gboolean is_folder = level_set_needs_folder(set_of(window));
    g_autofree char *name =
        g_strjoin(".", "copy", is_folder ? NULL : set_of(window)->game->extension, NULL);

    act(window, "save-as");
    choose_destination(window, NULL);
    g_assert_true(is_modified(window));
    act(window, "save-as");
    choose_destination(window, chosen);
    assert_saved(window);
    g_assert_false(file_holds(original, set_of(window)));

    g_autofree char *title = NULL;
    g_autoptr(GPtrArray) recent = kb_recent_list();

    g_object_get(window->session, "title", &title, NULL);
    g_assert_cmpstr(title, ==, name);
    g_assert_true(g_file_equal(recent->pdata[0], file_of(window)));
}

static void test_a_conflict(const Sample *sample)
{
    Window *window = open_and_draw(sample);
    g_autoptr(LevelSet) theirs = change_on_disk(file_of(window));

    act(window, "save");
    answer(window, "Something else has changed", KB_ANSWER_CANCEL);
    act(window, "save");
    answer(window, "Something else has changed", KB_ANSWER_ACCEPT);
    choose_destination(window, NULL);
    g_assert_true(is_modified(window) && file_holds(file_of(window), theirs));

    act(window, "save");
    answer(window, "Something else has changed", KB_ANSWER_OTHER);
    assert_saved(window);
}

static void test_a_failed_save_holds_up_closing(void)
{
    g_autoptr(GFile) built_in = built_in_file(all_games[0]->built_in_sets[0].file);
    g_autoptr(GFile) nowhere = g_file_new_build_filename(scratch_folder(), "gone", "a.kye", NULL);
    g_autoptr(GFile) somewhere = scratch_file("a.kye", NULL);
    Window *window = open_window(built_in);

    act(window, "edit-game");
    draw(window);
    act(window, "close");
    answer(window, "Save the changes", KB_ANSWER_ACCEPT);
    choose_file(window, "Save Levels", nowhere);
    answer(window, "could not be saved", KB_ANSWER_CANCEL);
    assert_mode(window, KB_MODE_EDITING);
    g_assert_true(is_modified(window));
    g_assert_false(kb_session_is_interrupted(window->session));

    act(window, "close");
    answer(window, "Save the changes", KB_ANSWER_ACCEPT);
    choose_file(window, "Save Levels", nowhere);
    answer(window, "could not be saved", KB_ANSWER_ACCEPT);
    choose_file(window, "Save Levels", somewhere);
    g_assert_cmpint(window->closings, ==, 1);
    g_assert_true(file_holds(somewhere, set_of(window)));
}

static void test_closing_waits_for_a_save(void)
{
    Window *window = open_and_draw(&kye_sample);

    start(window, "save", NULL);
    start(window, "close", NULL);
    g_assert_cmpint(window->closings, ==, 0);
    g_assert_cmpuint(count_questions(window), ==, 0);
    settle();
    g_assert_cmpint(window->closings, ==, 1);
    assert_saved(window);
}

static void test_what_is_drawn_during_a_save_is_asked_about(void)
{
    Window *window = open_and_draw(&kye_sample);
    g_autoptr(LevelSet) saved = level_set_ref(set_of(window));

    start(window, "save", NULL);
    start(window, "close", NULL);
    draw(window);
    settle();
    g_assert_true(file_holds(file_of(window), saved));
    answer(window, "Save the changes", KB_ANSWER_ACCEPT);
    g_assert_cmpint(window->closings, ==, 1);
    assert_saved(window);
}

static void test_a_stroke_begun_while_a_file_is_read_is_asked_about(void)
{
    Window *window = open_sample(&kye_sample);
    g_autoptr(GFile) other = write_sample(&maze_sample, NULL);

    act(window, "edit-game");
    kb_open_file(window->session, other);
    press(window);
    settle();
    answer(window, "Save the changes", KB_ANSWER_CANCEL);
    g_assert_true(is_modified(window));
}

static void test_two_saves_at_once_do_not_conflict(void)
{
    Window *window = open_and_draw(&kye_sample);

    start(window, "save", NULL);
    draw(window);
    act(window, "save");
    assert_saved(window);
}

static void test_opening_the_file_that_is_then_saved(const Sample *sample)
{
    Window *window = open_and_draw(sample);
    g_autoptr(LevelSet) edited = level_set_ref(set_of(window));

    kb_open_file(window->session, file_of(window));
    settle();
    answer(window, "Save the changes", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_true(level_set_equal(set_of(window), edited));

    act(window, "edit-game");
    draw(window);
    kb_open_file(window->session, file_of(window));
    settle();
    act(window, "save");
    answer(window, "Save the changes", KB_ANSWER_OTHER);
    assert_mode(window, KB_MODE_PLAYING);
    assert_saved(window);
}

static void test_no_work_is_given_up_for_a_file_that_will_not_open(void)
{
    Window *window = open_and_draw(&kye_sample);
    g_autoptr(GFile) gone = scratch_file("gone.kye", NULL);
    g_autofree char *uri = g_file_get_uri(gone);

    kb_recent_add(gone);
    start(window, "open-recent", g_variant_new_string(uri));
    settle();
    answer(window, "“gone.kye” could not be opened.", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_EDITING);
    g_assert_false(kb_session_is_interrupted(window->session));

    g_autoptr(GPtrArray) recent = kb_recent_list();

    g_assert_cmpuint(recent->len, ==, 1);
}

static void test_open_folder(void)
{
    Window *window = open_sample(&maze_sample);
    g_autoptr(GFile) folder = scratch_file("packs", NULL);

    g_object_unref(write_sample(&kye_sample, "packs/a.kye"));
    g_object_unref(write_sample(&kye_sample, "packs/b.kye"));
    act(window, "open-folder");
    g_assert_cmpint(expect(window, "Open Folder")->kind, ==, KB_QUESTION_LEVEL_FOLDER);
    choose_file(window, "Open Folder", folder);
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_cmpuint(level_set_count(set_of(window)), ==, 6);

    act(window, "edit-game");
    draw(window);
    act(window, "save");
    expect(window, "Save Levels");
}

static void test_revert(const Sample *sample)
{
    Window *window = open_and_draw(sample);
    g_autoptr(LevelSet) mine = level_set_ref(set_of(window));
    g_autoptr(LevelSet) theirs = change_on_disk(file_of(window));

    act(window, "revert");
    answer(window, "Go back to the saved", KB_ANSWER_CANCEL);
    g_assert_true(set_of(window) == mine);
    act(window, "revert");
    answer(window, "Go back to the saved", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_EDITING);
    assert_saved(window);
    act(window, "undo");
    g_assert_true(set_of(window) == mine);

    act(window, "restart-level");
    act(window, "revert");
    answer(window, "Go back to the saved", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_TESTING);
    assert_saved(window);

    act(window, "edit-game");
    act(window, "undo");
    act(window, "finish-editing");
    act(window, "revert");
    answer(window, "Go back to the saved", KB_ANSWER_ACCEPT);
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_true(level_set_equal(set_of(window), theirs));
    g_assert_false(is_enabled(window, "revert"));
}

static void test_revert_to_a_file_that_has_gone(void)
{
    Window *window = open_and_draw(&kye_sample);

    g_assert_true(g_file_delete(file_of(window), NULL, NULL));
    act(window, "revert");
    answer(window, "Go back to the saved", KB_ANSWER_ACCEPT);
    answer(window, "could not be opened", KB_ANSWER_ACCEPT);
    g_assert_true(is_modified(window));
}

static void test_revert_to_another_game(void)
{
    Window *window = open_and_draw(&quest_sample);

    start(window, "layer", g_variant_new_int32(2));
    g_assert_cmpint(
        editor_brush(kb_editor_peek(kb_session_get_editor(window->session))).item->layer, ==, 2);
    g_object_unref(write_sample(&kye_sample, quest_sample.name));
    act(window, "revert");
    answer(window, "Go back to the saved", KB_ANSWER_ACCEPT);
    answer(window, "Save the changes", KB_ANSWER_OTHER);
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_cmpstr(set_of(window)->game->id, ==, "kye");

    act(window, "edit-game");

    Editor *editor = kb_editor_peek(kb_session_get_editor(window->session));

    editor_move(editor, (Point){2, 1});
    g_assert_cmpint(editor_cursor(editor).x, ==, 2);
    g_assert_cmpint(editor_brush(editor).item->layer, ==, 0);
    g_assert_false(is_enabled(window, "undo"));
}

static void test_adding_levels_from_a_file(void)
{
    Window *window = open_and_draw(&kye_sample);
    g_autoptr(GFile) maze = write_sample(&maze_sample, NULL);

    act(window, "add-levels-from-file");
    choose_file(window, "Add Levels", maze);
    answer(window, "No level was added.", KB_ANSWER_ACCEPT);
    act(window, "add-levels-from-file");
    choose_file(window, "Add Levels", file_of(window));
    g_assert_cmpuint(level_set_count(set_of(window)), ==, 6);

    act(window, "add-levels-from-file");
    kb_question_answer_with_file(expect(window, "Add Levels"), file_of(window));
    act(window, "finish-editing");
    assert_mode(window, KB_MODE_PLAYING);
    g_assert_cmpuint(level_set_count(set_of(window)), ==, 6);
}

static void test_a_folder_needs_a_name_of_its_own(void)
{
    static const char *const bad_names[] = {"", "  ", "..", "../up", "a/b", ".hidden", "old~"};
    Window *window = open_and_draw(&bombz_sample);
    g_autoptr(GFile) stranger = scratch_file("taken/inner/notes", "Mine");
    g_autoptr(GFile) taken = scratch_file("taken", NULL);
    g_autoptr(GFile) vacant = scratch_file("Vol. 2", NULL);

    act(window, "add-level");
    act(window, "save-as");
    for (gsize i = 0; i < G_N_ELEMENTS(bad_names); i++) {
        name_folder(window, bad_names[i]);
        g_assert_nonnull(expect(window, "Name This Set")->footnote);
    }
    choose_destination(window, taken);
    answer(window, "could not be saved", KB_ANSWER_ACCEPT);
    g_assert_cmpstr(expect(window, "Name This Set")->name, ==, "taken");
    choose_destination(window, vacant);
    assert_saved(window);
    g_assert_true(g_file_equal(file_of(window), vacant));
}

static void test_a_refused_change_is_reported(void)
{
    Window *window = open_sample(&kye_sample);
    g_autoptr(Level) level = level_copy(kb_session_get_level(window->session));
    g_autofree char *hint = g_strnfill(300000, 'x');

    act(window, "edit-game");
    level_write_field(level, FIELD_HINT, hint);
    commit_level(window, level);
    g_assert_nonnull(strstr(expect(window, "That change was not made")->text, "256 KiB"));
    g_assert_false(is_modified(window));
}

static int waits_begun, waits_ended;

static void count_wait(gboolean is_waiting)
{
    waits_begun += is_waiting;
    waits_ended += !is_waiting;
}

static void test_saving_is_waited_for_but_a_draft_is_not(const Sample *sample)
{
    Window *window = open_and_draw(sample);

    waits_begun = waits_ended = 0;
    kb_background_set_waiting_func(count_wait);
    kb_session_keep_all(window->session);
    settle();
    g_assert_cmpint(waits_begun, ==, 0);
    start(window, "save", NULL);
    g_assert_cmpint(waits_begun, ==, 1);
    g_assert_cmpint(waits_ended, ==, 0);
    settle();
    g_assert_cmpint(waits_ended, ==, 1);
    kb_background_set_waiting_func(NULL);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test_for_each_game("/save", test_save);
    add_test_for_each_game("/save-as", test_save_as);
    add_test_for_each_game("/conflict", test_a_conflict);
    add_test_for_each_game("/save/waiting", test_saving_is_waited_for_but_a_draft_is_not);
    add_test("/save/failure", test_a_failed_save_holds_up_closing);
    add_test("/save/then-close", test_closing_waits_for_a_save);
    add_test("/save/then-draw", test_what_is_drawn_during_a_save_is_asked_about);
    add_test("/save/twice", test_two_saves_at_once_do_not_conflict);
    add_test_for_each_game("/open/same-file", test_opening_the_file_that_is_then_saved);
    add_test("/open/then-draw", test_a_stroke_begun_while_a_file_is_read_is_asked_about);
    add_test("/open/unreadable", test_no_work_is_given_up_for_a_file_that_will_not_open);
    add_test("/open/folder", test_open_folder);
    add_test("/open/more-levels", test_adding_levels_from_a_file);
    add_test_for_each_game("/revert", test_revert);
    add_test("/revert/gone", test_revert_to_a_file_that_has_gone);
    add_test("/revert/another-game", test_revert_to_another_game);
    add_test("/a-folder-needs-a-name-of-its-own", test_a_folder_needs_a_name_of_its_own);
    add_test("/a-refused-change-is-reported", test_a_refused_change_is_reported);
    return g_test_run();
}
