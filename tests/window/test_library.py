"""The library, and where the app starts."""
import unittest

from app import WindowTest, file_text, level_text

LEVELS = [level_text(name, "K" + " " * i + "*") for i, name in enumerate("ABCDE")]


class Library(WindowTest):
    def open_library(self, app):
        app.keys("ctrl+l")
        app.see_window("Library")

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
        app.see_window("You won “B”!")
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


if __name__ == "__main__":
    unittest.main()
