"""How the classic look behaves: its scroll bars, title bars, menus and marching ants."""
import itertools
import time
import unittest

from app import LEFT, WindowTest, level_text

TITLE = "set.kye – Kyebox"


class Classic(WindowTest):
    def open_level(self):
        return self.start_with(level_text("One", "K *"))

    def measure(self, what, x, y, width, height):
        """One of ImageMagick's figures, for this part of the screen."""
        return self.desktop.run("import", "-window", "root", "-crop", f"{width}x{height}+{x}+{y}",
                                "-format", what, "info:")

    def brightness(self, *box):
        return float(self.measure("%[fx:mean]", *box))

    def test_arrows_scroll_by_a_click_and_while_held(self):
        app = self.open_level()
        app.activate("edit-game")
        app.see("Toolbox")
        app.activate("scrapbook")
        app.see_window("Scrapbook")
        app.see(r".*item 1 of \d+")
        x, y, width, height = max(
            (app.box(widget) for _, widget in app.root.walk()
             if widget.role == "scroll bar" and widget.window.name == "Scrapbook"),
            key=lambda box: box[2])
        self.desktop.xdo("mousemove", x + width - 5, y + height // 2, "sleep", 0.1, "click", LEFT)
        app.see(r".*item 2 of \d+")
        self.desktop.xdo("mousedown", LEFT)
        self.addCleanup(self.desktop.xdo, "mouseup", LEFT)
        app.see(r".*item (\d+) of \1")

    def test_only_the_front_window_has_stripes_and_a_chooser_has_no_buttons_on_them(self):
        app = self.open_level()
        x, y, _, _ = app.window_box(TITLE)

        def has_stripes():
            return self.brightness(x + 32, y + 8, 8, 8) < 0.9

        app.wait_for("stripes", has_stripes)
        app.activate("page-setup")
        app.see_window("Page Setup")
        app.wait_for("the stripes to go", lambda: not has_stripes())
        _, top, _, height = app.window_box("Page Setup")
        self.assertGreater(app.box(app.see(".*Cancel", ".*button"))[1], top + height // 2)
        app.keys("Escape")
        app.wait_for("the stripes to come back", has_stripes)

    def test_a_menu_opens_with_nothing_chosen_and_both_keys_and_clicks_choose(self):
        app = self.open_level()
        x, y, _, height = app.box(app.see("File"))
        first_item = (x + 110, y + height + 6, 8, 8)

        def open_menu():
            app.click("File")
            app.wait_for("a plain first item", lambda: self.brightness(*first_item) == 1)

        open_menu()
        app.keys("Down")
        app.wait_for("a chosen first item", lambda: self.brightness(*first_item) == 0)
        app.keys("Return")
        app.see_window("A new level for which game.")
        app.keys("Escape")
        app.see_window(TITLE)
        open_menu()
        self.desktop.xdo("mousemove", *first_item[:2], "sleep", 0.1, "click", LEFT)
        app.see_window("A new level for which game.")

    def test_ants_march_and_then_rest(self):
        app = self.open_level()
        app.activate("edit-game")
        app.see("Toolbox")
        app.see_window(TITLE)
        app.keys("m")
        app.drag((5, 5), (9, 9))
        x, y = app.square(4, 4)
        seen, rows = set(), itertools.cycle([5, 6])

        def look():
            return self.measure("%#", x, y, 100, 100)

        def is_marching():
            app.point_at(20, next(rows))
            seen.add(look())
            return len(seen) > 4

        def is_resting():
            pictures = {time.sleep(0.25) or look() for _ in range(4)}
            return len(pictures) == 1

        app.wait_for("the ants to march", is_marching)
        app.wait_for("the ants to rest", is_resting)


if __name__ == "__main__":
    unittest.main()
