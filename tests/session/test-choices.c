/* Playing a story that has verbs: clicks, errands, choices by key, undo and watching. */
#include "core/quests.h"
#include "fixture.h"
#include "session/viewer.h"

#define SECOND G_TIME_SPAN_SECOND

static const Point guard = {50, 28}, key = {20, 44}, chest = {70, 44}, ground = {30, 20};

static Window *open_story(const char *more)
{
    g_autofree char *sketch = g_strconcat(
        QUEST_2 "room Yard\nstart 8,36\nexit right to Lane\n"
                "prop guard at 50,30 shown as wizard blocking foot\n"
                "prop key at 20,45 shown as key unless key\n"
                "prop chest at 70,45 shown as chest\n"
                "item key as key looks Brass.\n"
                "on touch key give key\n"
                "on look guard say Tall.\n"
                "on touch guard say Halt!\non touch guard say Well?\n"
                "on touch guard ask Who? reply Friend. or Foe. or Nobody.\n"
                "on reply Foe. say Ha!\non reply Nobody. say Oh.\n"
                "on use key on chest say Open.\n",
        more, "\nroom Lane\nprop post at 40,40 shown as sign\non touch post say Post.", NULL);
    g_autofree char *text = quest_text(sketch);
    g_autoptr(GFile) file = scratch_file("story.quest", text);

    return open_window(file);
}

static KbPlayer *player_of(Window *window)
{
    return kb_session_get_player(window->session);
}

static Controls *controls_of(Window *window)
{
    return kb_player_get_controls(player_of(window));
}

static const State *state_of(Window *window)
{
    return play_state(shown_play(window));
}

static const QuestState *story_of(Window *window)
{
    return quest_state(shown_play(window));
}

static void react(Window *window, gint64 wait)
{
    kb_player_react(player_of(window));
    pass_time(wait);
}

static void click(Window *window, Point square, gboolean is_secondary, gint64 wait)
{
    controls_click(controls_of(window), state_of(window), square, is_secondary, kb_now());
    controls_release_pointer(controls_of(window));
    react(window, wait);
}

static void use(Window *window, Point square)
{
    click(window, square, FALSE, 5 * SECOND);
}

static int last_verb(Window *window)
{
    g_autoptr(GArray) verbs = play_game(shown_play(window))->verbs->list(state_of(window));

    return g_array_index(verbs, Verb, verbs->len - 1).id;
}

static void click_item(Window *window, gboolean is_secondary)
{
    controls_click_verb(controls_of(window), state_of(window), last_verb(window), is_secondary);
    react(window, SECOND);
}

static gboolean has_pick(Window *window)
{
    return controls_get_verb(controls_of(window), state_of(window)) !=
           play_game(shown_play(window))->verbs->usual;
}

static void press_keys(Window *window, const char *inputs)
{
    for (; *inputs; inputs++) {
        controls_press_key(controls_of(window), 1, *inputs, FALSE, kb_now());
        kb_player_react(player_of(window));
        controls_release_key(controls_of(window), 1);
        pass_time(SECOND / 2);
    }
}

static void come_to_question(Window *window)
{
    use(window, guard);
    use(window, ground);
    use(window, ground);
}

#define assert_says(window, text) g_assert_cmpstr(story_of(window)->words, ==, text)

static void test_a_click_walks_up_and_the_other_button_looks(void)
{
    Window *window = open_story("");

    click(window, guard, TRUE, SECOND);
    assert_says(window, "Tall.");
    g_assert_cmpint(story_of(window)->feet.x, ==, 8);
    use(window, ground);
    click(window, guard, FALSE, SECOND / 2);
    assert_says(window, NULL);
    pass_time(4 * SECOND);
    assert_says(window, "Halt!");
}

static void test_an_item_is_picked_for_one_click(void)
{
    Window *window = open_story("");

    use(window, key);
    click_item(window, TRUE);
    assert_says(window, "Brass.");
    use(window, ground);
    click_item(window, FALSE);
    click_item(window, FALSE);
    g_assert_false(has_pick(window));
    click_item(window, FALSE);
    use(window, chest);
    assert_says(window, "Open.");
    g_assert_false(has_pick(window));

    /* One that is no longer carried is no longer picked. */
    click_item(window, FALSE);
    g_assert_true(has_pick(window));
    kb_player_go_to(player_of(window), 0);
    g_assert_false(has_pick(window));
}

static void test_what_ends_an_errand(void)
{
    Window *window = open_story("");

    click(window, guard, FALSE, SECOND / 4);
    press_keys(window, "2");
    pass_time(5 * SECOND);
    assert_says(window, NULL);

    click(window, guard, FALSE, SECOND / 4);
    use(window, ground);
    assert_says(window, NULL);
    g_assert_true(point_equal(story_of(window)->feet, ground));

    click(window, guard, FALSE, SECOND / 10);
    kb_session_set_paused(window->session, TRUE);
    kb_session_set_paused(window->session, FALSE);
    pass_time(5 * SECOND);
    assert_says(window, NULL);
}

static void test_a_speech_on_the_way_ends_it(void)
{
    Window *window = open_story("on 2 say Mud.\n@collision 2 25,0 26,49");

    use(window, guard);
    assert_says(window, "Mud.");
    use(window, ground);
    assert_says(window, NULL);
    g_assert_cmpint(story_of(window)->feet.x, ==, 25);
}

static void test_another_room_ends_it(void)
{
    Window *window = open_story("on 2 go Lane at 5,40\n@collision 2 25,0 26,49");

    use(window, guard);
    g_assert_cmpuint(story_of(window)->room, ==, 1);
    g_assert_cmpint(story_of(window)->feet.x, ==, 5);
    assert_says(window, NULL);
}

static void test_a_held_pointer_leads_only_a_walk(void)
{
    Window *window = open_story("");

    controls_click(controls_of(window), state_of(window), ground, FALSE, kb_now());
    react(window, 3 * SECOND);
    controls_move_pointer(controls_of(window), (Point){10, 10});
    controls_release_pointer(controls_of(window));
    controls_move_pointer(controls_of(window), ground);
    react(window, 3 * SECOND);
    g_assert_cmpint(story_of(window)->feet.x, ==, 10);

    controls_click(controls_of(window), state_of(window), guard, FALSE, kb_now());
    controls_move_pointer(controls_of(window), ground);
    react(window, 5 * SECOND);
    assert_says(window, "Halt!");
}

static void test_a_double_click_skips_nothing(void)
{
    Window *window = open_story("");

    click(window, guard, TRUE, SECOND / 5);
    click(window, guard, TRUE, SECOND);
    assert_says(window, "Tall.");
    use(window, ground);
    use(window, guard);
    use(window, ground);
    click(window, ground, FALSE, SECOND / 5);
    controls_click_reply(controls_of(window), 1, kb_now());
    react(window, SECOND);
    assert_says(window, "Who?");
}

static void test_only_a_reply_answers_and_undo_takes_whole_moves(void)
{
    Window *window = open_story("");

    use(window, key);

    Point by_the_key = story_of(window)->feet;

    come_to_question(window);
    use(window, ground);
    assert_says(window, "Who?");
    controls_click_reply(controls_of(window), 2, kb_now());
    react(window, SECOND);
    assert_says(window, "Oh.");
    use(window, ground);

    act(window, "undo");
    assert_says(window, "Who?");
    g_assert_cmpint(story_of(window)->reply, ==, 0);
    act(window, "undo");
    g_assert_false(quest_is_busy(story_of(window)));
    g_assert_true(point_equal(story_of(window)->feet, by_the_key));
    act(window, "undo");
    g_assert_false(play_has_moved(shown_play(window)));
    act(window, "redo");
    act(window, "redo");
    assert_says(window, "Who?");
}

static void test_a_choice_is_taken_back_by_escape_or_a_click(void)
{
    Window *window = open_story("");

    g_assert_false(controls_take_back(controls_of(window), state_of(window)));
    press_keys(window, "0");
    g_assert_true(controls_take_back(controls_of(window), state_of(window)));
    react(window, SECOND);
    g_assert_false(quest_is_busy(story_of(window)));
    press_keys(window, "0");
    use(window, guard);
    assert_says(window, "Halt!");
}

static void choose_by_keys(void)
{
    Window *window = open_story("");

    /* The guard is far off, and the second of the targets. */
    press_keys(window, "0228640");
    pass_time(5 * SECOND);
    assert_says(window, "Halt!");
    press_keys(window, "00220");
    assert_says(window, "Oh.");
    press_keys(window, "00");
    g_assert_true(story_of(window)->is_choosing);
}

static void test_step_mode_hears_every_press(void)
{
    g_settings_set_boolean(kb_settings(), "step-mode", TRUE);
    choose_by_keys();
}

static void test_two_quick_presses_are_two(void)
{
    Window *window = open_story("");

    come_to_question(window);
    controls_tap(controls_of(window), DOWN);
    controls_tap(controls_of(window), DOWN);
    react(window, SECOND);
    g_assert_cmpint(story_of(window)->reply, ==, 2);
}

static void test_a_replay_dwells_on_a_choice(void)
{
    Window *window = open_story("");

    click(window, guard, TRUE, SECOND);

    Play *play = play_copy(shown_play(window));
    g_autoptr(KbViewer) viewer = kb_viewer_new(play);
    int tenths = 0;

    play_seek(play, 0);
    kb_viewer_set_paused(viewer, FALSE);
    for (int i = 0; i < 30; i++) {
        pass_time(SECOND / 10);
        tenths += quest_state(play)->is_choosing;
    }
    g_assert_cmpint(tenths, >=, 8);
    g_assert_cmpstr(quest_state(play)->words, ==, "Tall.");
}

static gboolean is_speech_low(Window *window)
{
    g_autoptr(Scene) scene = kb_player_show(player_of(window));

    g_assert_nonnull(scene->message);
    return scene->is_message_low;
}

static void test_a_speech_keeps_off_what_is_looked_at(void)
{
    Window *window = open_story("prop moon at 40,8 shown as gem\non look moon say Round.");

    click(window, (Point){40, 6}, TRUE, SECOND);
    assert_says(window, "Round.");
    g_assert_true(is_speech_low(window));
    use(window, ground);
    use(window, (Point){10, 12});
    click(window, chest, TRUE, SECOND);
    g_assert_false(is_speech_low(window));
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test("/choices/click", test_a_click_walks_up_and_the_other_button_looks);
    add_test("/choices/item", test_an_item_is_picked_for_one_click);
    add_test("/choices/errand-ends", test_what_ends_an_errand);
    add_test("/choices/errand-speech", test_a_speech_on_the_way_ends_it);
    add_test("/choices/errand-room", test_another_room_ends_it);
    add_test("/choices/held-pointer", test_a_held_pointer_leads_only_a_walk);
    add_test("/choices/double-click", test_a_double_click_skips_nothing);
    add_test("/choices/reply-and-undo", test_only_a_reply_answers_and_undo_takes_whole_moves);
    add_test("/choices/take-back", test_a_choice_is_taken_back_by_escape_or_a_click);
    add_test("/choices/keys", choose_by_keys);
    add_test("/choices/step-mode", test_step_mode_hears_every_press);
    add_test("/choices/quick-presses", test_two_quick_presses_are_two);
    add_test("/choices/replay", test_a_replay_dwells_on_a_choice);
    add_test("/choices/speech-place", test_a_speech_keeps_off_what_is_looked_at);
    return g_test_run();
}
