"""Where the toolbox is, on X11: floating, or docked at the board's side."""
import itertools
import pathlib
import time
import unittest

from app import WindowTest, file_text, level_text

LEVELS = pathlib.Path(__file__).resolve().parents[2] / "data/levels"
TEAR_OFF, PUT_BACK = "Tear the Toolbox Off", "Put the Toolbox Back"
MAIN = ".* – Kyebox"


def overlap(a, b):
    return all(a[axis] < b[axis] + b[axis + 2] and b[axis] < a[axis] + a[axis + 2]
               for axis in (0, 1))


def assert_all_in_view(test, app, last_piece):
    """Waits, since the window may still be on its way to its new size."""
    width, height = map(int, test.screen.split("x"))

    def is_in_view():
        boxes = [app.box(app.see(*what)) for what in [
            ("Board",), ("Levels", "grid|table"), ("Test", ".*button"), ("Pencil", ".*button"),
            (last_piece, ".*button"), ("Help on This Piece", ".*button")]]
        return (all(x >= 0 and y >= 0 and x + w <= width and y + h <= height
                    for x, y, w, h in boxes)
                and not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
                and boxes[4][1] + boxes[4][3] <= boxes[5][1])
    app.wait_for("the board, the strip and the whole toolbox", is_in_view)


class Roomy(WindowTest):
    def edit(self):
        app = self.start_with(level_text("One", "K *"))
        app.keys("ctrl+e")
        app.see(f"{TEAR_OFF}|{PUT_BACK}")
        time.sleep(0.5)
        return app

    def count_palettes(self):
        return self.desktop.run("wmctrl", "-l").count(" Toolbox\n")

    def test_it_is_put_back_and_torn_off_and_the_choice_is_remembered(self):
        app = self.edit()
        app.click(PUT_BACK)
        app.see(TEAR_OFF)
        app.quit()

        app = self.edit()
        self.assertEqual(self.count_palettes(), 0)
        x, y, _, height = app.box(app.see(TEAR_OFF))
        app.drag_and_drop((x - 100, y + height // 2), (x - 100, y + 200))
        self.assertEqual(self.count_palettes(), 0, "dropped on the dock, it stays")
        app.drag_and_drop((x - 100, y + height // 2), (300, 60))
        app.wait_for("it to lie where it was dropped",
                     lambda: abs(app.window_box("Toolbox")[1] - 60) < 20)
        app.quit()

        self.edit().see(PUT_BACK)

    def test_docked_it_works_by_pointer_and_by_keys(self):
        self.set_settings(toolbox_position="'docked'")
        app = self.edit()
        app.click("Diamond", ".*button")
        app.drag((5, 5))
        app.see("Diamonds: 2")
        app.keys("F6", "Right", "space", "Escape", "Right", "space")
        app.see(r"\(6,5\) Soft.*")

    def test_one_palette_follows_the_front_window(self):
        app = self.edit()
        other = self.write("other.bombz", (LEVELS / "bombz/template.bombz").read_text())
        self.desktop.run(app.program, other)
        app.see_window("other.bombz – Kyebox")
        app.wait_for("no palette", lambda: self.count_palettes() == 0)
        app.keys("ctrl+e")
        app.see("Bomb", ".*button")
        time.sleep(0.5)
        self.desktop.run("wmctrl", "-a", "set.kye")
        app.see("Blacky", ".*button")
        time.sleep(0.5)
        app.click("Blacky", ".*button")
        self.assertEqual(self.count_palettes(), 1)
        app.wait_for("it to be beside that window", lambda: not overlap(
            app.window_box("Toolbox"), app.window_box("set.kye – Kyebox")))
        self.assertIsNone(app.find("Bomb", ".*button"))
        app.see_window("set.kye – Kyebox")
        app.drag((1, 10))
        app.see_window(r"set.kye \(unsaved\) – Kyebox")


class Small(WindowTest):
    screen = "1024x600"

    def test_nothing_is_covered_in_a_window_maximised_or_on_the_full_screen(self):
        app = self.start(self.write("set.kye", file_text(level_text("One", "K *"))))
        app.keys("ctrl+e")
        app.see(PUT_BACK)
        assert_all_in_view(self, app, "Anti-clocker")
        for state in ("maximized_vert,maximized_horz", "fullscreen"):
            self.desktop.run("wmctrl", "-r", "set.kye", "-b", f"add,{state}")
            app.see(TEAR_OFF)
            assert_all_in_view(self, app, "Anti-clocker")
            self.desktop.run("wmctrl", "-r", "set.kye", "-b", f"remove,{state}")
            app.see(PUT_BACK)
            assert_all_in_view(self, app, "Anti-clocker")


if __name__ == "__main__":
    unittest.main()
