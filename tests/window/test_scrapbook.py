"""The Scrapbook in the real window."""
import time
import unittest

from app import WindowTest, level_text


class Scrapbook(WindowTest):
    def edit(self):
        app = self.start_with(level_text("One", "K*"))
        app.keys("ctrl+e")
        app.window_box("Toolbox")
        time.sleep(0.5)  # for the windows to find their places
        app.see_window(".* – Kyebox")
        return app

    def open(self, app):
        app.keys("ctrl+b")
        app.see_window("Scrapbook")

    def name(self, app, key, name):
        app.keys(key)
        app.see_window("Name the Scrap")
        app.enter(name)
        app.see_window("Scrapbook")

    def test_stamps_turns_keeps_renames_and_deletes(self):
        app = self.edit()
        self.open(app)
        app.see("Demonstration: Gate")
        app.keys("End", "Up")
        app.see("Demonstration: Ratchet")
        app.keys("Return")
        app.see_window(r".*\(unsaved\).*")
        app.keys("t")

        self.open(app)
        app.see("Demonstration: Ratchet")
        self.name(app, "alt+k", "<b>Mine")
        app.see("3 × 8, item 13 of 13")
        self.name(app, "alt+r", "Upright")
        app.see("Upright")
        file = next(self.home.rglob("scrapbook"))
        self.assertIn("name=Upright\nrow1=|759|\nrow2=|5D5|\n", file.read_text())

        app.click("Stamp")
        app.see_window(".* – Kyebox")
        app.keys("v", "ctrl+s")
        app.see_window("set.kye – Kyebox")
        board = "".join((self.home / "set.kye").read_text().splitlines()[4:])
        self.assertEqual([board.count(piece) for piece in "DUK"], [1, 1, 1])

        self.open(app)
        app.see("3 × 8, item 13 of 13")
        app.keys("Delete")
        app.see_window("Delete “Upright” from the scrapbook.")
        app.keys("alt+d")
        app.see(".*item 12 of 12")
        self.assertNotIn("Upright", file.read_text())
        app.keys("Up")
        app.see("Demonstration: Ratchet")


if __name__ == "__main__":
    unittest.main()
