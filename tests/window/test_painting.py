"""Painting pixel art in the real window: zoom, brush sizes, and the pictures of props."""
import pathlib
import time
import unittest

from app import LEFT, WindowTest

TUTORIAL = pathlib.Path(__file__).parents[2] / "data/levels/quest/tutorial.quest"
MAIN = ".* – Kyebox"
MIDDLE, WHEEL_UP, WHEEL_DOWN = 2, 4, 5


class Painting(WindowTest):
    def edit_story(self, **options):
        self.story = self.write("story.quest", TUTORIAL.read_text(encoding="utf-8"))
        self.set_settings(toolbox_position="'docked'")
        app = self.start(self.story, **options)
        app.board_size = 80, 50
        app.see_window(MAIN)
        app.keys("ctrl+e")
        app.see("Brush Size 3")
        time.sleep(1)
        return app

    def saved(self, app):
        app.see_window(r".*\(unsaved\).*")
        app.keys("ctrl+s")
        app.see_window("story.quest – Kyebox")
        return self.story.read_text(encoding="utf-8")

    def pointed(self, app):
        name = app.see(r"\(\d+,\d+\) .*").name
        return tuple(int(number) for number in name[1:name.index(")")].split(","))

    def test_zooming_scrolling_and_drawing(self):
        app = self.edit_story()
        xdo = self.desktop.xdo
        app.click("Violet")
        app.click("Brush Size 3")
        app.point_at(40, 25)
        app.see(r"\(40,25\) .*")
        xdo("keydown", "ctrl", "click", "--repeat", 3, WHEEL_UP, "keyup", "ctrl")
        time.sleep(1)
        xdo("mousemove_relative", 1, 0, "click", LEFT)
        rows = self.saved(app).split("\ncolour\n")[1].splitlines()
        self.assertEqual([row[39:42] for row in rows[24:27]], ["DDD"] * 3)

        xdo("click", "--repeat", 2, WHEEL_DOWN)
        app.wait_for("the wheel to scroll", lambda: self.pointed(app)[1] > 25)
        xdo("mousedown", MIDDLE, "mousemove_relative", 100, 0, "sleep", 0.3, "mousemove_relative",
            100, 0, "sleep", 0.3, "mouseup", MIDDLE, "mousemove_relative", "--", -200, 0)
        app.wait_for("the drag to pan", lambda: self.pointed(app)[0] < 38)
        app.see_window(MAIN)

        xdo("mousedown", LEFT, "mousemove_relative", 0, 380)
        app.wait_for("the edge to scroll", lambda: self.pointed(app)[1] == 49)
        xdo("mouseup", LEFT)
        app.keys("0")
        time.sleep(1)
        app.point_at(3, 4)
        app.see(r"\(3,4\) .*")

    def test_no_quick_click_is_lost(self):
        app = self.edit_story()
        boxes = {tool: app.box(app.see(tool.title(), ".*button")) for tool in ("line", "marquee")}
        for tool in [*boxes] * 10:
            x, y, _, _ = boxes[tool]
            self.desktop.xdo("mousemove", x + 9, y + 9, "sleep", 0.1, "click", LEFT, "sleep", 0.25)
            app.wait_for(tool, lambda: app.state("tool") == tool)
        app.point_at(3, 4)
        app.see("Click or drag to select.*")

    def paint_the_key(self, app):
        app.click("Prop “key”.*")
        app.click("Change…")
        app.see_window("Prop")
        app.click("Paint…")
        app.see_window("Paint a Picture")

    def accept_painting(self, app):
        """The form behind has an OK too."""
        x, y, width, height = app.window_box("Paint a Picture")
        self.desktop.xdo("mousemove", x + width - 60, y + height - 32, "click", LEFT)

    def test_repainting_a_prop(self):
        app = self.edit_story()
        self.paint_the_key(app)
        app.keys(*["shift+c"] * 4)  # back past no colour, to violet
        app.click("Pixels")  # the middle of the key
        app.see(r"\(4,2\) Violet")
        app.click("Duplicate Frame")
        app.see("Frame 2")
        app.keys("c", "Up", "Up", "Return", "Right", "Right", "Return", "h", "ctrl+z", "Escape")
        app.see("Choose OK to keep your painting.*")
        app.keys("alt+h", "ctrl+a", "6")
        self.accept_painting(app)
        app.see_window("Prop")
        app.see("Your own")
        app.click("OK")
        app.see_window(".* – Kyebox")
        self.assertIn("  | ......... .........\n"
                      "  | .000..... .000EEE..\n"
                      "  | 0CCC00000 0CCC00000\n"
                      "  | 0C0CDCCC0 0C0CDCCC0\n", self.saved(app))


if __name__ == "__main__":
    unittest.main()
