"""What the menus show in each game and mode."""
import pathlib
import time
import unittest

from app import LEFT, WindowTest, level_text

WITS_END = pathlib.Path(__file__).parents[2] / "data/levels/kye/wits-end.kye"


def items_of(app, key):
    """The items of the menu with this mnemonic."""
    def shown():
        return [name for name, widget in app.root.walk()
                if "menu item" in widget.role and widget.parent.role != "menu bar"]
    app.keys(f"alt+{key}")
    app.wait_for("the menu", shown)
    items = shown()
    app.keys("Escape")
    app.wait_for("the menu to close", lambda: not shown())
    return items


def edit(app):
    app.activate("edit-game")
    app.see("Draw")
    time.sleep(1)


class Menus(WindowTest):
    def test_the_editor_s_commands_come_and_go_in_their_order(self):
        app = self.start_with(level_text("One", "K *"))
        playing = ["Undo", "Redo", "Copy", "Edit Game", "Preferences…"]
        self.assertEqual(items_of(app, "e"), playing)
        self.assertEqual(items_of(app, "v"), ["Grid", "Name Pieces", "Full Screen"])
        edit(app)
        self.assertEqual(items_of(app, "e"), [
            "Undo", "Redo", "Cut", "Copy", "Paste", "Scrapbook", "Clear", "Select All",
            "Level Info…", "Finish Editing", "Abort Edit…", "Preferences…"])
        self.assertNotIn("Restart Level", items_of(app, "g"))

        # The keys of what is not shown still work.
        app.keys("F4")
        app.see_window("Level Info")
        app.keys("Escape")
        app.see_window("set.kye – Kyebox")
        app.keys("ctrl+r")
        app.see("Diamonds left: 1")
        self.assertIn("Restart Level", items_of(app, "g"))
        app.keys("alt+e", "f")
        app.see_no("Draw")
        self.assertEqual(items_of(app, "e"), playing)

    def test_a_menu_that_has_changed_opens_at_its_first_item(self):
        app = self.start_with(level_text("One", "K *"))
        items_of(app, "e")
        edit(app)
        app.keys("alt+e")
        app.see("Scrapbook", "menu item")
        app.keys("Down", "Down", "Return")  # from Copy
        app.see_window("Scrapbook")

    def test_each_game_has_only_its_own(self):
        app = self.start_practice()
        optional = {"Goto Level…", "Show Me…", "High Scores…", "Options…"}
        for game, title, own in [
                ("maze", "Night Rounds", {"Goto Level…", "High Scores…", "Options…"}),
                ("quest", "Who Had", {"Show Me…"}),
                ("kye", "First Steps", {"Goto Level…", "Show Me…"})]:
            app.activate("game", "s", game)
            app.see_window(title + ".*")
            self.assertEqual(optional & set(items_of(app, "g")), own)

    def test_a_button_that_comes_under_a_still_pointer_takes_the_next_click(self):
        app = self.start(self.write("hard.kye", WITS_END.read_text()))
        edit(app)
        app.activate("show-level", "u", 19)
        app.drag((1, 1))
        app.activate("check-level")
        time.sleep(0.5)
        app.click("Stop", ".*button")
        for button in ("Look Longer", "Stop", "Look Longer", "Stop"):
            app.see(button, ".*button", timeout=5)
            time.sleep(0.3)
            self.desktop.xdo("click", LEFT)


if __name__ == "__main__":
    unittest.main()
