"""A level maker's words are shown as typed, wherever they turn up."""
import re
import unittest

from app import WindowTest, file_text, level_text

NAME = "<b>%s&_x ../y שלום"
HINT = "&amp; %n <i>_z [[Intro]] **مرحبا**"
PRAISE = "<span size='99'>%d _well &done"
FILE = "a_b <i>&%s.kye"


def holding(text):
    return f".*{re.escape(text)}.*"


class PlainText(WindowTest):
    def test_in_the_title_status_help_library_menu_and_alerts(self):
        level = level_text(NAME, "K*", hint=HINT, congratulation=PRAISE)
        app = self.start(self.write(FILE, file_text(level, level)))
        title = re.escape(f"{FILE} – Kyebox")
        app.see_window(title)
        app.see(re.escape(f"Level 1 of 2: {NAME}"))
        app.see(re.escape(HINT))

        for action, window, texts in [("show-repairs", "(?!.* – Kyebox).*", [NAME]),
                                      ("level-hint", ".*Help", [NAME, HINT]),
                                      ("library", "Kyebox", [NAME, FILE]),
                                      ("pause-menu", "Paused", [NAME])]:
            with self.subTest(action):
                app.activate(action)
                app.see_window(window)
                for text in texts:
                    app.see_in(window, holding(text))
                app.keys("Escape")
                app.see_window(title)

        app.keys("F10", "Down", "Down", "Down", "Down", "Right")
        app.see(re.escape(FILE), role="menu item")
        app.keys("Escape")

        app.see_no("Paused")
        app.keys("Right")
        app.see_card(re.escape(f"You won “{NAME}”!"))
        app.see(holding(PRAISE))

    def test_a_name_does_not_steer_the_file_offered_for_a_replay(self):
        app = self.start_with(level_text("../../" + NAME, "K *"))
        app.keys("Right")
        app.activate("save-replay")
        app.see_window("Save Replay")
        app.keys("Return")
        saved = app.wait_for("the replay", lambda: list(self.home.glob("*.replay")))
        self.assertRegex(saved[0].name, r"^[a-z0-9-]+\.replay$")


if __name__ == "__main__":
    unittest.main()
