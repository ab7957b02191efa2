"""Rewinding, replays and the solver in the real window."""
import time
import unittest

from app import WindowTest, level_text

TITLE = "set.kye – Kyebox"
WAITING = "Move when you are ready.*"
ROW = level_text("Row", "K" + "*" * 6)


class Rewinding(WindowTest):
    def test_undo_and_redo_go_a_move_at_a_time(self):
        app = self.start_with(ROW)
        app.keys("Right", "Right", "Right")
        app.see("Diamonds left: 3")
        app.keys("ctrl+z", "ctrl+z")
        app.see("Diamonds left: 5")
        app.see(WAITING)
        app.keys("ctrl+y")
        app.see("Diamonds left: 4")
        app.keys(*["Right"] * 4)
        app.see_card("You won “Row”!")
        app.see("Without being shown", "image")
        self.assertEqual({path.parent.name for path in self.home.rglob("*.replay")},
                         {"helped", "bookmark"})

    def test_a_held_key_runs_time_back_past_a_loss(self):
        app = self.start_with(level_text("Doom", "KH*55", *["55555"] * 4))
        self.desktop.xdo("keydown", "Right")
        app.see_card("Oh, bad luck!")
        self.desktop.xdo("keyup", "Right")
        app.keys("BackSpace")
        app.see_window(TITLE)
        self.desktop.xdo("keydown", "BackSpace")
        app.see("Rewinding: 0:00.0")
        self.desktop.xdo("keyup", "BackSpace")
        app.see_no("Rewinding.*")
        app.see("Lives: 4", timeout=0)

    def test_a_held_key_fast_forwards_and_is_no_help(self):
        app = self.start_with(level_text("Near", "K*"))
        self.desktop.xdo("keydown", "f")
        app.see("Fast-forward")
        self.desktop.xdo("keyup", "f")
        app.see_no("Fast-forward")
        app.keys("Right")
        app.see("Time: .*, your best")

    def test_in_step_mode_and_paused_each_press_is_one_tick(self):
        self.set_settings(step_mode="true")
        app = self.start_with(ROW)
        app.keys("Right", "space")
        time.sleep(0.8)
        app.keys("p", "space")
        app.see("Paused at 0:00.3")

    def test_a_replay_keeps_its_keys_after_a_click_on_its_slider(self):
        app = self.start_with(ROW)
        app.keys("Right")
        app.see("Diamonds left: 5")
        app.activate("watch-last-play")
        app.click("Place in the replay")
        app.keys("Return")
        app.see(WAITING)
        app.see_no("Take Over")

    def test_quitting_resumes_there(self):
        levels = level_text("First", "K*"), ROW
        app = self.start_with(*levels)
        app.keys("Right")
        app.see_card("You won “First”!")
        app.keys("Return")
        app.see_window(TITLE)
        app.keys("Right", "Right")
        app.see("Diamonds left: 4")
        app.quit()

        app = self.start_with(*levels)
        app.see(WAITING)
        app.see("Diamonds left: 4")
        app.keys("Right")
        app.see("Diamonds left: 3")
        app.process.terminate()
        self.assertEqual(app.process.wait(15), 0)

        app = self.start_with(*levels)
        app.see("Diamonds left: 3")
        app.keys("Right", "Right", "Right")
        app.see(r"Time: .*, your best")


class Replays(WindowTest):
    def win_and_watch(self):
        app = self.start_with(ROW)
        app.keys(*["Right"] * 3)
        app.see("Diamonds left: 3")
        app.keys(*["Right"] * 3)
        app.see_card("You won “Row”!")
        app.keys("alt+w")
        app.see_window(TITLE)
        app.see("Play")
        app.see("Diamonds left: 0")
        return app

    def test_watch_go_back_and_take_over(self):
        app = self.win_and_watch()
        app.keys("Left", "Left")
        app.see("Diamonds left: 2")
        app.keys("Return")
        app.see_no("Take Over")
        app.keys("Right", "Right")
        app.see(r"Time: [\d:.]+")

    def test_a_saved_replay_opens_until_its_level_changes(self):
        app = self.win_and_watch()
        app.activate("save-replay")
        app.choose_file("Save Replay", self.home / "row.replay")
        app.see_window(TITLE)
        app.kill()

        for level, expected in ((ROW, "Diamonds left: 0"),
                                (level_text("Row", "K *"), ".* has changed since .*")):
            app = self.start_with(level)
            app.activate("open-replay")
            app.choose_file("Open Replay", self.home / "row.replay")
            app.see(expected)
            app.kill()


class KeepingThePlace(WindowTest):
    def play_into_second_level(self):
        app = self.start_with(level_text("One", "K*"), level_text("Two", "K****"))
        app.keys("Right")
        app.see_card("You won “One”!")
        app.keys("Return")
        app.see_window(TITLE)
        app.keys("Right")
        app.see("Diamonds left: 3")
        return app

    def test_through_a_look_at_the_editor(self):
        app = self.play_into_second_level()
        app.activate("edit-game")
        app.see("Toolbox")
        app.activate("finish-editing")
        app.see("Diamonds left: 3")

    def test_through_watching_another_level_from_the_library(self):
        app = self.play_into_second_level()
        app.keys("ctrl+l")
        app.see("Sets of levels")
        app.see(r"2\. Two")
        app.keys("Left", "alt+w")
        app.see("Level 1 of 2: One")
        app.activate("stop-watching")
        app.see("Level 2 of 2: Two")
        app.see("Diamonds left: 3")

    def test_a_replay_opens_its_own_levels(self):
        replay = self.home / "a.replay"
        app = self.start_practice()
        app.keys("Right")
        app.activate("save-replay")
        app.choose_file("Save Replay", replay)
        app.wait_for("the replay", replay.exists)
        app.kill()
        app = self.start_with(level_text("Other", "K*"))
        app.activate("open-replay")
        app.choose_file("Open Replay", replay)
        app.see("Level 1 of 12: Practice")
        app.see("Take Over")


class Solving(WindowTest):
    PUSH = level_text("Push", "K b  5", "555*55", "55555")

    def test_show_me_plays_on_to_a_helped_win(self):
        app = self.start_with(self.PUSH)
        app.keys("ctrl+m")
        app.see_window("There is a way from here.")
        app.keys("alt+p")
        app.see("Won", "image")
        self.assertIsNone(app.find("Without being shown", "image"))

    def test_a_proof_lasts_until_a_change_spoils_it(self):
        app = self.start_with(self.PUSH)
        app.keys("ctrl+e")
        app.see("Unproven")
        app.keys("ctrl+k")
        app.see("This level can be won.")
        app.see_no("Unproven")
        app.click("Watch", ".*button")
        app.see("Diamonds left: 0")
        app.keys("Escape")
        app.see("Test")
        app.drag((20, 10))
        app.see_window(r"set.kye \(unsaved\) – Kyebox")
        app.see_no("Unproven")
        app.click("Diamond", ".*button")
        app.drag((22, 10))
        app.see("Unproven")

    def test_checks_mark_the_strip_and_fill_the_review(self):
        app = self.start_with(level_text("Round", "Ke*  b"), level_text("Shut", "*5K", "55"))
        app.keys("ctrl+e")
        app.see("Unproven")
        app.keys("ctrl+shift+k")
        app.see("Won")
        app.see("Impossible")
        app.see("All levels: Won 1, Impossible 1")
        app.see(".* 1 piece never needed")
        app.see("Difficulty 1 of 5, .*")
        app.keys("m")
        app.drag((2, 1), (3, 1))
        app.keys("ctrl+u")
        app.see("It can be won without touching these.")
        app.click("Hide", ".*button")
        app.see_no("It can be won without touching these.")

    def test_the_makers_own_win_is_proof(self):
        app = self.start_with(level_text("Own", "K*"))
        app.keys("ctrl+e")
        app.see("Unproven")
        app.keys("ctrl+r", "Right")
        app.see_card("You won “Own”!")
        app.see_no("Unproven")

    def test_a_search_can_be_cancelled(self):
        # The block can never be pushed clear, but there are too many ways of trying to be sure.
        app = self.start_with(level_text("Jam", "* b", "555", "", "  K b b b b", "", " b b b T"))
        app.keys("ctrl+m")
        app.see(r"Looking for a way to win…")
        app.keys("Escape")
        app.see_window(TITLE)
        app.quit()


if __name__ == "__main__":
    unittest.main()
