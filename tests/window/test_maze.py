"""The maze in the real window: the arcade round, and drawing a map."""
import time
import unittest

from app import WindowTest

TITLE = "map.maze – Kyebox"

# To the right lies the only dot, and to the left a ghost.
FORK = "%5C    ."


def maze(*rows):
    return "".join(f"{row:%<28}\n" for row in ["", *rows, *[""] * (30 - len(rows))]) + "Map\n"


class Maze(WindowTest):
    def start_map(self, *rows):
        app = self.start(self.write("map.maze", maze(*rows)))
        app.board_size = (28, 31)
        app.see_window(TITLE)
        return app

    def win_a_screen(self, app):
        app.see("READY!")
        app.keys("Right")
        app.see("Screen: 2")

    def lose(self, app, window):
        for lives in (2, 1, 0):
            app.see("READY!")
            app.keys("Left")
            app.see(f"Lives: {lives}")
        app.see_window(window)

    def test_a_whole_game_enters_the_table_of_its_rules(self):
        app = self.start_map(FORK)
        self.win_a_screen(app)
        self.lose(app, "A high score!.*")
        app.enter("<b>Ann</b>")
        app.see_window("High scores: Packman")
        app.see("<b>Ann</b>")
        app.keys("space")
        app.see_window(TITLE)
        app.see("Score: 0")
        app.see("High score: [1-9]0")
        self.assertIsNone(app.find("Level .*"))
        app.see("Lives: 3")

        app.activate("options")
        app.see_window("Options for Maze Chase")
        app.click("▶")
        app.see("Rules: Paccy")
        app.click("OK")
        app.see_window(TITLE)
        app.activate("high-scores")
        app.see_window("High scores: Paccy")
        self.assertIsNone(app.find(".*Ann.*"))
        app.keys("ctrl+End")
        self.assertEqual(app.process.wait(15), 0)
        self.assertIn("[maze packman 1]\nname=<b>Ann</b>\n",
                      next(self.home.rglob("scores")).read_text())

    def test_quitting_at_the_name_prompt_keeps_the_score(self):
        app = self.start_map(FORK)
        self.win_a_screen(app)
        self.lose(app, "A high score!.*")
        app.type("Bo")
        app.quit()
        self.assertIn("name=Bo\n", next(self.home.rglob("scores")).read_text())

    def test_a_rewound_game_enters_no_score_even_after_a_restart(self):
        app = self.start_map(FORK)
        app.keys("BackSpace")
        self.win_a_screen(app)
        app.quit()
        app = self.start(self.home / "map.maze")
        app.see("Screen: 2")
        self.lose(app, "High scores: Packman")
        app.see(".*with help.*")
        self.assertEqual(list(self.home.rglob("scores")), [])

    def test_any_key_ends_the_attract_mode(self):
        app = self.start_map("%C" + "." * 25, *["%." + "%" * 24 + "."] * 26, "%" + "." * 26)
        app.see("Press any key", timeout=40)
        app.keys("x")
        app.see("READY!")
        app.see("Score: 0")

    def test_drawing_with_a_mirror_marks_faults_and_fills_with_dots(self):
        app = self.start_map("%C" + " " * 24 + ".")
        app.keys("ctrl+e")
        app.window_box("Toolbox")
        time.sleep(0.5)
        app.see_window(TITLE)
        app.drag((0, 1), button=3)
        app.see(".*tunnel meets a wall.*")
        app.keys("ctrl+z")
        app.activate("mirror-left-right")
        app.drag((0, 1), button=3)
        app.keys("F7")
        app.see("Dots: 25")
        app.see("No faults found.")
        app.keys("ctrl+s")
        app.wait_for("the file", lambda: (self.home / "map.maze").read_text()
                     == maze(" C" + "." * 25 + " "))

    def test_their_minds_are_shown_in_play_and_in_the_editor(self):
        def picture(app):
            x, y, width, height = app.box(app.see("Board"))
            return self.desktop.run("import", "-window", "root", "-crop",
                                    f"{width}x{height // 4}+{x}+{y}", "-format", "%#", "info:")

        def toggle(app):
            before = picture(app)
            app.activate("show-insight")
            app.wait_for("the board to change", lambda: picture(app) != before)

        app = self.start_map("%5 -    C .")
        toggle(app)
        app.keys("ctrl+e")
        app.see("No faults found.")
        time.sleep(0.5)
        toggle(app)


if __name__ == "__main__":
    unittest.main()
