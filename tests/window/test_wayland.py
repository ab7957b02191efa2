"""The main paths again, under Weston."""
import time
import unittest

import accessible
from app import level_text
from test_toolbox import PUT_BACK, TEAR_OFF, assert_all_in_view
from wayland import WaylandTest

LEVELS = [level_text("One", "K* *"), level_text("Two", "K*")]


class Laptop(WaylandTest):
    screen = "1400x860"

    def test_playing_menus_and_the_print_preview(self):
        app = self.start_with(*LEVELS)
        app.keys("Right")
        app.see("Diamonds left: 1")
        app.click("File")
        app.see("Print….*", "menu item")
        app.keys("Escape")
        app.see_no("Print….*")
        app.keys("Right", "Right")
        app.see("Well done.")
        time.sleep(0.5)
        app.keys("Return")
        app.see("Level 2 of 2: Two")
        time.sleep(0.3)
        app.keys("ctrl+p")
        app.see("Page 1 of 1")
        time.sleep(0.5)
        app.keys("alt+w")
        app.see("Page 1 of 3")
        app.keys("Escape")
        app.see_no("Page 1 of 3")

    def test_editing_with_the_toolbox_docked_and_torn_off(self):
        app = self.start_with(*LEVELS)
        before = self.desktop.covered_box()
        app.keys("ctrl+e")
        app.see(TEAR_OFF)
        app.settle()
        self.assertEqual(self.desktop.covered_box(), before)
        assert_all_in_view(self, app, "Anti-clocker")
        app.click("Diamond", ".*button")
        app.drag((5, 5))
        app.see("Diamonds: 3")

        x, y, _, height = app.box(app.see(TEAR_OFF))
        app.drag_and_drop((x - 100, y + height // 2), (x - 500, y + 200))
        put_back = app.see(PUT_BACK)
        time.sleep(0.5)
        app.keys("Right", "space")
        app.see("Diamonds: 4")
        accessible.call(put_back.bus, put_back.owner, put_back.path, "org.a11y.atspi.Action",
                        "DoAction", "(i)", 0)
        app.see(TEAR_OFF)


class Netbook(WaylandTest):
    screen = "1024x600"

    def test_the_window_is_maximised_for_as_long_as_the_toolbox_needs(self):
        app = self.start_with(*LEVELS)
        size = self.desktop.covered_box()[2:]
        app.keys("ctrl+e")
        app.see(TEAR_OFF)
        app.settle()
        assert_all_in_view(self, app, "Anti-clocker")
        app.activate("finish-editing")
        app.wait_for(f"its own size, {size}",
                     lambda: self.desktop.covered_box()[2:] == size)

    def test_a_new_level_opens_within_the_screen(self):
        app = self.start("--new")
        app.see(TEAR_OFF)
        assert_all_in_view(self, app, "Anti-clocker")


if __name__ == "__main__":
    unittest.main()
