"""The library, and where the app starts."""
import time
import unittest

from app import WindowTest, file_text, level_text

LEVELS = [level_text(name, "K" + " " * i + "*") for i, name in enumerate("ABCDE")]


class Library(WindowTest):
    def open_library(self, app):
        app.keys("ctrl+l")
        app.see_window("Kyebox")

    def test_levels_open_as_they_are_won_even_if_the_file_is_moved_and_reordered(self):
        app = self.start_with(*LEVELS)
        self.open_library(app)
        app.see(r"3\. C")
        app.click("Level 4")
        app.see("Win earlier levels .*")
        app.click(r"2\. B")
        app.click("Play")
        app.see_window("set.kye – Kyebox")
        app.keys("Right", "Right")
        app.see_card("You won “B”!")
        app.kill_once_settled()

        (self.home / "set.kye").unlink()
        app = self.start(self.write("else/where.kye", file_text(LEVELS[1], LEVELS[0], *LEVELS[2:])))
        self.open_library(app)
        app.see("1 of 5")
        app.see(r"4\. D")
        self.assertIsNone(app.find(r"5\. E|set\.kye"))
        app.click(r"✓ Won in 0:0\d\.\d")
        app.click("Watch Best Win")
        app.see("Take Over")
        app.see("Diamonds left: 0")

    def test_a_later_start_goes_back_to_where_the_player_was(self):
        app = self.start_with(*LEVELS)
        self.open_library(app)
        app.see(r"3\. C")
        app.keys("Right", "Right", "Return")
        app.see("Level 3 of 5: C")
        app.kill_once_settled()

        app = self.start()
        app.see("Level 3 of 5: C")
        self.open_library(app)
        app.click("First Steps")
        app.click("Play")
        app.see("Level 1 of 12: Practice")

    def test_a_pack_that_will_not_open_says_why(self):
        self.write(".local/share/kyebox/levels/typo.quest", "kyebox-quest 1\nrom\n")
        self.write(".local/share/kyebox/levels/Ann/Easy/set.kye", file_text(*LEVELS))
        app = self.start()
        self.open_library(app)
        app.click(r"typo\.quest")
        app.see(".*Line 2: a “room” line should come first.")
        app.click("Ann/Easy")
        app.see(r"2\. B")
        app.click("Play")
        app.see("Level 1 of 5: A")


class FrontDoor(WindowTest):
    def test_keys_lead_to_every_game_and_back(self):
        app = self.start()
        for name in ["Kye", "Bombz", "Maze Chase", "Quest", "Who Had the Horizon Last."]:
            app.see(name, ".*button")
        app.keys("Right", "Return")
        app.see("Not won yet")
        app.keys("Escape")
        app.see("Make a Level…")
        app.keys("Down", "Return")
        app.see_window("Night Rounds – Kyebox")
        app.keys("ctrl+2")
        app.see_window("Short Fuses – Kyebox")
        app.keys("ctrl+0")
        app.see("Short Fuses – Strike a Light")
        app.click("Continue")
        app.see_window("Short Fuses – Kyebox")

    def test_up_and_left_leave_a_game_too(self):
        app = self.start()
        app.see("Night Rounds", ".*button")
        app.keys("Down", "Right", "Right", "Up", "Left", "Left", "Left", "Return")
        app.see_window("First Steps – Kyebox")

    def test_a_menu_gives_the_keyboard_back_to_the_game_that_had_it(self):
        app = self.start()
        app.see("Night Rounds", ".*button")
        app.keys("Down", "F10")
        app.see("Open Replay.*")
        app.keys("Escape")
        app.see_no("Open Replay.*")
        app.keys("Return")
        app.see_window("Night Rounds – Kyebox")

    def test_the_editor_has_its_menus_and_toolbox_only_while_it_shows(self):
        app = self.start_with(*LEVELS)
        app.see("Game")
        self.assertIsNone(app.find("Draw|Levels"))
        for key in ["ctrl+e", "Escape"]:
            app.keys(key)
            app.see("Draw")
            app.see("Toolbox")
            time.sleep(0.5)
            app.keys("ctrl+0")
            app.see_window("Kyebox")
            app.see_no("Draw|Toolbox")


if __name__ == "__main__":
    unittest.main()
