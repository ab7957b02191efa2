"""Playing in the real window."""
import re
import signal
import time
import unittest

from app import RIGHT, WindowTest, level_text


class Play(WindowTest):
    def test_return_alone_starts_the_practice_level(self):
        app = self.start()
        app.see("0 of 80 levels won")
        app.keys("Return")
        app.see("Level 1 of 12: Practice")
        app.see("Lives: 4")
        app.quit()

    def test_wins_by_keys_then_by_mouse_and_finishes_the_file(self):
        app = self.start_with(level_text("Keys", "K e", "", "   *", congratulation="Nimble!"),
                              level_text("Mouse", "K", "", "      *"))
        app.keys("Right", "d", "KP_Down", "Next")
        app.see_card("You won “Keys”!")
        app.see("Nimble!")
        app.keys("Return")
        app.see("Level 2 of 2: Mouse")
        app.see_window("set.kye – Kyebox")
        app.drag((7, 3), hold=1.5)
        app.see_card("You won “Mouse”!")
        app.keys("Return")
        app.see_card("You have finished “set.kye”!")
        app.keys("Return")
        app.see(r"1\. Keys")

    def test_the_card_keeps_the_keyboard_and_is_read_out(self):
        app = self.start_with(level_text("One", "*", "K"), level_text("Two", "K *"))
        self.desktop.xdo("keydown", "Up")
        app.see_card("You won “One”!")
        time.sleep(0.8)  # the key repeats, and must not move on to Watch
        self.desktop.xdo("keyup", "Up")
        if app.root.gtk_version < (4, 14):  # from then on it is an announcement
            self.assertRegex(app.see(".*Next Level", ".*button").description,
                             "You won “One”!\nWell done.\nTime: .*\nWon\nWithout being shown")
        self.assertEqual(self.desktop.active_title(), "set.kye – Kyebox")
        app.keys("F10")
        app.see("Quit", "menu item")
        app.keys("Escape")
        app.see_no("Quit")
        app.see("You won “One”!", timeout=0)
        app.keys("Return")
        app.see("Level 2 of 2: Two")
        app.keys("Right", "Right")
        app.see_card("You won “Two”!")
        app.keys("ctrl+z")
        app.see_no("You won “Two”!")
        app.keys("Right")
        app.see_card("You won “Two”!")

    def test_right_click_walks_round_a_wall(self):
        app = self.start_with(level_text("Round", "K5*", " 5", " 5"))
        app.drag((3, 1), button=RIGHT)
        app.see_card("You won “Round”!")

    def test_a_lost_level_starts_again(self):
        app = self.start_with(level_text("Doom", "KH*55", *["55555"] * 4))
        app.keys("Right")
        app.see("Lives: 3")
        self.desktop.xdo("keydown", "Right")
        app.see_card("Oh, bad luck!")
        self.desktop.xdo("keyup", "Right")
        app.see("Lives: 0")
        app.keys("Return")
        app.see_window("set.kye – Kyebox")
        time.sleep(0.6)  # a key stuck since the last attempt would cost lives by now
        app.see("Lives: 4", timeout=0)

    def is_red_near(self, x, y):
        pixels = self.desktop.run("import", "-window", "root", "-crop",
                                  f"60x60+{x - 30}+{y - 30}", "-depth", "8", "txt:-")
        return re.search("#D.1.1.", pixels) is not None

    def test_says_when_there_is_no_way_to_win_and_goes_back(self):
        notice = "No way to win from here. Kye is shut in, away from that diamond."
        app = self.start_with(level_text("Pot", "*Kf 5", "55555"))
        board = app.see("Board")
        place = board.extents
        app.keys("Right", "Right")
        app.see(notice)
        self.assertEqual(board.extents, place)
        app.see(".*Restart", ".*button")
        app.wait_for("the diamond to be marked", lambda: self.is_red_near(*app.square(1, 1)))
        app.keys("alt+b")
        app.see_no(notice)
        app.wait_for("the mark to go", lambda: not self.is_red_near(*app.square(1, 1)))
        app.keys("Right")
        app.see(notice)
        app.keys("Escape")  # the pause menu, which is a gamepad's way to it
        app.see_window("Paused")
        app.keys("Down", "Return")
        app.see_window("set.kye – Kyebox")
        app.see_no(notice)
        app.keys("Left", "Left")
        app.see_card("You won “Pot”!")

    def test_a_level_with_no_way_to_win_offers_no_restart(self):
        app = self.start_with(level_text("Shut", "*5K", "55"))
        app.see("This level has no way to win.*")
        self.assertIsNone(app.find(".*Restart", ".*button"))

    def test_each_tap_is_one_step(self):
        app = self.start_with(level_text("Taps", "K" + "*" * 20))
        app.keys(*["Right"] * 7)
        app.see("Diamonds left: 13")
        app.drag((20, 1))
        app.see("Diamonds left: 12")
        time.sleep(0.5)
        app.see("Diamonds left: 12", timeout=0)

    def test_goto_level_takes_a_name_and_remembers_it(self):
        levels = [level_text(name, "K" + " " * i + "*") for i, name in enumerate("ABCDEF")]
        app = self.start_with(*levels)
        app.keys("ctrl+g")
        app.see_window("Goto Level")
        app.enter("nowhere")
        app.see("No level here has that name or number.")
        app.enter("c")
        app.see("Level 3 of 6: C")
        app.see_window("set.kye – Kyebox")
        app.keys("Right", "Right", "Right")
        app.see_card("You won “C”!")
        app.kill_once_settled()

        app = self.start_with(*levels)
        app.keys("ctrl+g")
        app.see_window("Goto Level")
        self.assertIsNone(app.find(r"6\. F"))
        app.click(r"3\. C \(won\)")
        app.click("Go")
        app.see("Level 3 of 6: C")
        app.see_window("set.kye – Kyebox")
        app.keys("ctrl+g")
        app.see_window("Goto Level")
        app.enter("7")
        app.see("No level here has that name or number.")
        app.enter("6")
        app.see("Level 6 of 6: F")

    def test_pauses_for_the_user_a_menu_and_a_dialog(self):
        # The slider takes two seconds of play to reach the block, and the pointer waits there.
        app = self.start_with(level_text("Clock", "K*", "5" * 28, "r" + " " * 20 + "b"))
        for pause, resume in (("p", "p"), ("F10", "Escape"), ("ctrl+g", "Escape")):
            app.point_at(21, 3)
            app.keys("ctrl+r", pause)
            time.sleep(2.5)
            self.assertIsNone(app.find("Slider, heading right"), pause)
            app.keys(resume)
            app.see_window("set.kye – Kyebox")
            app.point_at(20, 3)
            app.point_at(21, 3)
            app.see("Slider, heading right")

    def test_a_pause_that_arrives_with_a_tick_is_only_a_pause(self):
        app = self.start_with(level_text("Race", "K*"))
        app.process.send_signal(signal.SIGSTOP)
        app.keys("p")
        time.sleep(0.3)
        app.process.send_signal(signal.SIGCONT)
        app.see("Paused")
        self.assertIsNone(app.find("Oh, bad luck!"))

    def test_pointing_names_a_piece_unless_turned_off(self):
        app = self.start_with(level_text("Names", "K*a"))
        app.point_at(3, 1)
        app.see("Anti-clocker")
        app.activate("name-pieces")
        app.see_no("Anti-clocker")


if __name__ == "__main__":
    unittest.main()
