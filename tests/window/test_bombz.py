"""Bombz in the real window, and the parts of the shell that came with it."""
import csv
import time
import unittest

from app import WindowTest


def level(title, *rows, limit=60):
    board = [f"{row:20}" for row in [*rows, *[""] * (15 - len(rows))]]
    return "".join(line + "\n" for line in [*board, str(limit), "PASSWORD", title])


class Bombz(WindowTest):
    def start_folder(self, *levels):
        for number, text in enumerate(levels):
            self.write(f"set/{number:02}", text)
        return self.start(self.home / "set")

    def hold_until(self, app, key, heading):
        self.desktop.xdo("keydown", key)
        app.see_card(heading)
        self.desktop.xdo("keyup", key)

    def test_a_late_win_does_not_count_and_on_difficult_is_a_loss(self):
        app = self.start_folder(level("TOO SLOW", "XXX", "SDX", "XXX", limit=1))
        app.see("Level 1 of 1: Too Slow")
        app.keys("Right")
        app.see("Carrying a match")
        app.see("Time.*: −0:01")
        self.hold_until(app, "Left", "Nearly!")
        app.keys("Return")
        app.see_window("set – Kyebox")
        app.keys("Escape")
        app.see_window("Paused")
        app.keys("Down", "Down", "Down", "Right")
        app.see("Difficulty: Difficult")
        app.see("Start with These Changes")
        app.keys("Down", "Right")
        app.see("Particles: Many")
        app.keys("Up", "Up", "Up", "Up", "Return")
        app.see_window("set – Kyebox")
        app.see("Difficult")
        app.keys("space")
        app.see_card("Oh, bad luck!")
        self.assertNotIn("=won", next(self.home.rglob("progress")).read_text())

    def test_check_level_and_show_me(self):
        app = self.start_folder(level("BREACH", "XXXXXXX", "B  O SX", "XXXXXDX", "XXXXXXX"))
        app.see("Level 1 of 1: Breach")
        app.keys("ctrl+e")
        app.see("Unproven")
        app.keys("ctrl+k")
        app.see("This level can be won.")
        app.see_no("Unproven")
        app.keys("ctrl+r")
        app.see("No match")
        app.keys("ctrl+m")
        app.see_window("There is a way from here.")
        app.keys("alt+p")
        app.see_card("You won “Breach”!")

    def test_statistics_count_sort_and_export(self):
        app = self.start_folder(level("=HARD", "XXXX", "S0XX", "XXXX"),
                                level("EASY", "XX", "SX", "XX"))
        app.see("Move when you are ready.*")
        app.keys("space")
        app.see_card("Oh, bad luck!")
        app.keys("Return")
        app.see_window("set – Kyebox")
        app.keys("ctrl+g")
        app.see_window("Goto Level")
        app.enter("easy")
        app.see_window("set – Kyebox")
        self.hold_until(app, "Left", "You won “Easy”!")
        app.keys("alt+w")
        app.see("Take Over")
        app.activate("statistics")
        app.see_window("Statistics")
        app.keys("alt+s", "alt+e")
        app.choose_file("Export Statistics", self.home / "out.csv")
        app.wait_for("the file", (self.home / "out.csv").exists)
        rows = list(csv.reader((self.home / "out.csv").read_text().splitlines()))
        self.assertEqual([row[:5] for row in rows[1:]],
                         [["2", "Easy", "1", "0", "1"], ["1", "'=Hard", "1", "1", "0"]])

    def test_new_levels_are_saved_as_a_folder_and_found_by_the_library(self):
        mine = self.home / ".local/share/kyebox/levels/Mine"
        (mine.parent / "Earlier").mkdir(parents=True)
        app = self.start()
        app.keys("ctrl+n")
        app.see_window("A new level for which game.")
        app.keys("Down", "Return")
        app.window_box("Toolbox")
        time.sleep(0.5)
        app.see_window("Untitled.* – Kyebox")
        app.keys("F5")
        app.see_window("Time Limit")
        app.enter("75")
        app.see("Time.*: 1:15")
        app.see_window("Untitled.* – Kyebox")
        app.keys("ctrl+shift+n", "ctrl+s")
        app.see_window("Name This Set of Levels")
        app.enter("Mine")
        app.see_window("Choose Where to Put “Mine”")
        app.click("Save")
        app.see_window("Mine – Kyebox")
        self.assertEqual(min(mine.iterdir()).read_text().splitlines()[15], "75")
        app.kill_once_settled()

        self.set_settings()
        app = self.start()
        app.keys("ctrl+l")
        app.click("Mine")
        app.see(r"2\. Untitled 2")


if __name__ == "__main__":
    unittest.main()
