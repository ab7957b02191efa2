"""The keyboard goes where it should, and no text or file can take the window over."""
import hashlib
import pathlib
import time
import unittest

from app import WindowTest, file_text, level_text

ROOT = pathlib.Path(__file__).resolve().parents[2]


class Keyboard(WindowTest):
    def test_escape_from_a_menu_gives_the_keys_back_to_the_board(self):
        app = self.start_with(level_text("One", "K* *"))
        app.see("Diamonds left: 2")
        app.click("File")
        time.sleep(0.3)
        app.keys("Escape")
        time.sleep(0.3)
        app.keys("Right")
        app.see("Diamonds left: 1")

    def test_after_escape_from_a_menu_space_draws(self):
        app = self.start_with(level_text("One", "K *"))
        app.activate("edit-game")
        app.see("Toolbox")
        time.sleep(0.5)
        app.point_at(5, 5)
        for opening in (lambda: app.click("Edit"), lambda: app.keys("F10")):
            opening()
            time.sleep(0.4)
            app.keys("Escape")
            time.sleep(0.4)
            app.keys("Right", "space")
            app.see_window(r"set.kye \(unsaved\) – Kyebox")
            app.keys("ctrl+z")
            app.see_window("set.kye – Kyebox")

    def test_a_click_on_the_toolbox_ends_a_test_with_that_piece_in_hand(self):
        app = self.start_with(level_text("One", "K *"))
        app.activate("edit-game")
        app.see("Toolbox")
        time.sleep(0.5)
        app.activate("restart-level")
        app.see("Diamonds left: 1")
        app.click("Blacky")
        app.see_no("Diamonds left: 1")
        app.drag((5, 5))
        app.see(r"\(5,5\) Blacky")

    def test_shortcuts_work_on_a_russian_layout(self):
        app = self.start_with(level_text("One", "K*"))
        self.desktop.run("setxkbmap", "ru")
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        time.sleep(0.5)
        app.keys("ctrl+24")  # the key that is Q on other layouts
        self.assertEqual(app.process.wait(15), 0)

    def test_the_plane_keys_work_on_azerty(self):
        app = self.start(ROOT / "data/levels/quest/template.quest")
        app.activate("edit-game")
        app.see("Toolbox")
        app.see_window(".* – Kyebox")
        self.desktop.run("setxkbmap", "fr")
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        time.sleep(0.5)
        app.keys("12")  # the key that is 3 on other layouts, and here needs Shift for that
        app.wait_for("the third plane", lambda: app.state("layer") == 2)

    def test_escape_in_the_options_asks_about_a_change(self):
        app = self.start(ROOT / "data/levels/maze/template.maze")
        app.activate("options")
        app.see_window("Options for Maze Chase")
        app.click("▶")
        app.see("Rules: Paccy")
        app.keys("Escape")
        app.see(r"Use the changes that you made\?")


class Texts(WindowTest):
    def test_line_separators_in_a_hint_leave_the_window_its_size(self):
        heights = []
        for hint in ["a b", "a" + "\u2028b" * 60]:
            app = self.start_with(level_text("One", "K*", hint=hint))
            app.see("Diamonds left: 1")
            heights.append(app.window_box("set.kye – Kyebox")[3])
            app.quit()
        self.assertEqual(heights[0], heights[1])

    def test_sixty_things_carried_and_a_long_word_leave_the_window_on_the_screen(self):
        story = (ROOT / "data/levels/quest/template.quest").read_text()
        rules = "".join(f'on enter give "thing {n}"\n' for n in range(60))
        rules += f'on enter say "{"w" * 2000}"\n'
        app = self.start(self.write("a.quest", story.replace("\ncolour", f"\n{rules}colour", 1)))
        app.see(".*thing 0.*")
        speech = app.see(".*", "text( box)?")
        app.wait_for("all of the speech", lambda: speech.text.count("w") == 2000)
        _, top, _, height = app.window_box("a.quest – Kyebox")
        self.assertLessEqual(top + height, 1100)

    def test_a_very_long_text_is_edited_whole(self):
        levels = file_text(level_text("One", "K *", hint="word " * 20000 + "end"))
        path = self.write("set.kye", levels)
        app = self.start(path)
        app.activate("edit-game")
        app.activate("edit-hint")
        app.see_window("Level Info")
        hint = app.see("Hint", "text( box)?")
        app.wait_for("all of the hint", lambda: hint.text.endswith("end"))
        app.type("New ")
        app.keys("ctrl+a", "ctrl+x", "ctrl+z", "Tab", "ctrl+v")
        time.sleep(0.3)  # for the clipboard
        app.keys("Return")
        app.see_window(r".*\(unsaved\).*")
        app.keys("ctrl+s")
        app.see_window("set.kye – Kyebox")
        edited = "New " + "word " * 20000 + "end"
        self.assertTrue(path.read_text().splitlines()[2:4] == [edited, edited])


class Reopening(WindowTest):
    def test_a_file_that_did_not_open_cleanly_is_not_reopened(self):
        path = self.write("mine.kye", file_text(level_text("Mine", "K*")))
        app = self.start(path)
        app.see("Level 1 of 1: Mine")
        app.quit()
        marks = next(self.home.rglob("opening"))
        self.assertEqual(list(marks.iterdir()), [])

        app = self.start()
        app.see("Level 1 of 1: Mine")
        app.quit()

        (marks / hashlib.sha256(path.as_uri().encode()).hexdigest()[:24]).touch()
        app = self.start()
        app.see("Kyebox stopped while opening .*")
        app.see_no("Level 1 of 1: Mine")


if __name__ == "__main__":
    unittest.main()
