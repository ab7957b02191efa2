/* Every command that is grey says why, in every mode of every game. */
#include "fixture.h"
#include "session/grey-reasons.h"

static void check_all(Window *window, KbModeKind mode)
{
    g_auto(GStrv) names = g_action_group_list_actions(window->actions);

    assert_mode(window, mode);
    for (char **name = names; *name; name++) {
        const char *reason = kb_controller_explain_grey(window->controller, *name);

        if (is_enabled(window, *name) ? reason != NULL
                                      : !reason || g_str_equal(reason, kb_vague_grey_reason())) {
            g_test_message("%s, in mode %d, says “%s”", *name, mode, reason);
            g_test_fail();
        }
    }
}

static void check_library(Window *window)
{
    act(window, "library");
    check_all(window, KB_MODE_CHOOSING);
    act(window, "leave-library");
}

static void check_play(Window *window, KbModeKind mode)
{
    check_all(window, mode);
    check_library(window);
    tap(window, RIGHT);
    check_all(window, mode);
    act(window, "watch-last-play");
    check_all(window, KB_MODE_WATCHING);
    act(window, "stop-watching");
}

static void test_every_mode(const Sample *sample)
{
    Window *window = open_sample(sample);

    check_play(window, KB_MODE_PLAYING);
    act(window, "edit-game");
    check_all(window, KB_MODE_EDITING);
    check_library(window);
    draw(window);
    act(window, "undo");
    act(window, "select-all");
    check_all(window, KB_MODE_EDITING);
    act(window, "test-level");
    check_play(window, KB_MODE_TESTING);
}

#define assert_reason(window, name, words)                                                         \
    g_assert_nonnull(strstr(kb_controller_explain_grey((window)->controller, name), words))

static void test_the_reason_is_the_true_one(void)
{
    Window *window = open_sample(&kye_sample);

    assert_reason(window, "turn", "only while you are editing");
    assert_reason(window, "finish-editing", "only while you are editing");
    assert_reason(window, "revert", "Nothing has changed");
    assert_reason(window, "take-over", "only while you are watching");
    assert_reason(window, "watch-best-win", "not won");
    act(window, "library");
    assert_reason(window, "rewind", "library is open");
    act(window, "edit-game");
    assert_reason(window, "edit-game", "editing already");
    assert_reason(window, "rewind", "only in play");
    assert_reason(window, "move-earlier", "first level");
    assert_reason(window, "check-untouched", "Nothing is selected");
    act(window, "test-level");
    assert_reason(window, "select-all", "You are testing");

    window = open_sample(&bombz_sample);
    act(window, "edit-game");
    assert_reason(window, "move-later", "files’ names");

    window = open_sample(&quest_sample);
    act(window, "edit-game");
    assert_reason(window, "check-untouched", "no solver");
    assert_reason(window, "forecast-uses-moves", "no forecast");
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test_for_each_game("/grey-reasons/every-mode", test_every_mode);
    add_test("/grey-reasons/true", test_the_reason_is_the_true_one);
    return g_test_run();
}
