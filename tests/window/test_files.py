"""Opening files in the real window."""
import unittest

from app import WindowTest, file_text, level_text
from dragging import drop_files


class Files(WindowTest):
    def test_open_and_open_recent(self):
        path = self.write("my_set.kye", file_text(level_text("Mine", "K*")))
        app = self.start_practice()
        app.keys("ctrl+o")
        app.choose_file("Open Levels", path)
        app.see("Level 1 of 1: Mine")
        app.see_window("my_set.kye – Kyebox")
        app.keys("alt+f", "r", "Down", "Return")
        app.see("Level 1 of 12: Practice")

    def test_a_dropped_file_opens(self):
        path = self.write("dropped.kye", file_text(level_text("Dropped", "K*")))
        app = self.start_practice()
        drop_files(app, [path], app.square(20, 10))
        app.see("Level 1 of 1: Dropped")

    def test_repairs_are_a_notice_that_opens_into_a_list(self):
        app = self.start(self.write("old.kye", "7\r\n" + level_text("Old", "K*(")))
        app.see("2 things were repaired.*")
        app.click("Details…")
        app.see("Line 1: the count of levels says 7, but the file has 1.*")
        app.see("Line 6: .*Kye 3.0 teleporter.*")

    def test_an_unreadable_file_leaves_the_game_as_it_was(self):
        path = self.write("bad.kye", file_text(level_text("Bad", "K\t*")))
        app = self.start_with(level_text("Good", "K**"))
        app.keys("Right", "ctrl+o")
        app.choose_file("Open Levels", path)
        app.see_window("“bad.kye” could not be opened.")
        app.see("Line 6: this row has tabs.*")
        app.keys("Return")
        app.see_window("set.kye – Kyebox")
        app.see("Diamonds left: 1")

    def test_names_and_hints_are_plain_text_and_can_be_read_whole(self):
        hint = "word " * 400 + "end"
        app = self.start_with(level_text("<b>%s&_x", "K*", hint=hint))
        app.see("Level 1 of 1: <b>%s&_x")
        app.click("More…")
        app.wait_for("the whole hint", lambda: any(
            widget.role in ("text", "text box") and hint in " ".join(widget.text.split())
            for _, widget in app.root.walk()))


if __name__ == "__main__":
    unittest.main()
