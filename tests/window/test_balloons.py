"""Balloon Help: that each control has one, and that a balloon is in nobody's way."""
import re
import time
import unittest

import accessible
from app import APP_ID, LEFT, WindowTest, level_text
from wayland import WaylandTest

TITLE = "set.kye – Kyebox"
CONTROLS = "(push |toggle )?button|check box|radio button|slider|combo box|text|entry"


def turn_on(app):
    accessible.call(app.session, APP_ID, "/io/github/kyebox/Kyebox", "org.gtk.Actions", "Activate",
                    "(sava{sv})", "show-balloons", [], {})


def start_with_balloons(test):
    app = test.start_with(level_text("<b>One</b>", "K* *"), level_text("Two", "K*"))
    app.keys("alt+h")
    app.see("Show Balloons", "menu item")
    app.keys("b")
    app.see_no("Show Balloons")
    return app


def point_at(app, widget):
    x, y, width, height = app.box(widget)
    app.desktop.xdo("mousemove", x + width // 2, y + height // 2)


def check_menus(app):
    app.click("Edit")
    app.see("Copy.*", "menu item")
    x, y, _, height = app.box(app.see("Edit"))
    app.desktop.xdo("mousemove", x + 40, y + height + 12)
    app.see("There is nothing to take back.")
    app.keys("Up")
    app.see("Sound, speed, looks and keys.*")
    app.keys("Up")
    app.see("Starts editing this level.*")
    app.keys("Return")
    app.see("Draw")


class Balloons(WindowTest):
    screen = "1024x600"

    def popups(self):
        """The (x, y, width, height) of each balloon and menu on the screen."""
        ids = self.desktop.xdo("search", "--onlyvisible", "--maxdepth", 1, "--class", "kyebox")
        return [tuple(map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)",
                                          self.desktop.run("xwininfo", "-id", window))))
                for window in ids.split()]

    def check_controls(self, app, title):
        """Points at each control of a window. Of those that are alike, a few will do."""
        controls = {}
        for name, widget in app.root.walk():
            if re.fullmatch(CONTROLS, widget.role) and widget.window.name == title:
                controls.setdefault((widget.parent.path, widget.role), []).append((name, widget))
        self.assertTrue(controls)
        for alike in controls.values():
            for name, widget in alike if len(alike) <= 5 else (alike[0], alike[-1]):
                self.desktop.xdo("mousemove", 0, 0)
                app.wait_for("the balloon to go", lambda: not self.popups())
                point_at(app, widget)
                (x, y, width, height), = app.wait_for(f"a balloon for {name!r}", self.popups)
                screen_width, screen_height = map(int, self.screen.split("x"))
                self.assertTrue(0 <= x <= screen_width - width, name)
                self.assertTrue(0 <= y <= screen_height - height, name)

    def test_menus_by_pointer_and_by_keys(self):
        check_menus(start_with_balloons(self))

    def test_it_takes_neither_keys_nor_clicks_and_goes_when_told(self):
        app = start_with_balloons(self)
        app.point_at(1, 1)
        app.see("Kye", "label")
        app.keys("Right")
        app.see("Diamonds left: 1")
        app.activate("edit-game")
        app.see("Draw")
        app.see_window(TITLE)
        time.sleep(1)
        app.point_at(4, 1)
        (x, y, width, height), = app.wait_for("a balloon", self.popups)
        self.desktop.xdo("mousemove", x + width // 2, y + height // 2, "click", LEFT)
        app.see_window(r"set.kye \(unsaved\) – Kyebox")
        app.keys("alt+h")
        app.see("Hide Balloons", "menu item")
        app.keys("b")
        app.point_at(4, 1)
        time.sleep(0.5)
        self.assertEqual(self.popups(), [])

    def test_every_control_has_one(self):
        app = start_with_balloons(self)
        app.activate("edit-game")
        app.see("Draw")
        time.sleep(1)
        for window in app.root.children():
            self.check_controls(app, window.name)
        app.activate("preferences")
        app.see_window("Preferences")
        self.check_controls(app, "Preferences")
        app.keys("Tab")
        app.see("A notice says when you are stuck for good.")

    def test_a_window_may_close_under_one(self):
        app = start_with_balloons(self)
        point_at(app, app.see("Close"))
        app.see("Click here to close the window.")
        app.activate("close")
        self.assertEqual(app.process.wait(15), 0)

    def test_french_has_english_help_and_french_labels(self):
        app = self.start(env=self.speaking("fr_FR"))
        turn_on(app)
        point_at(app, app.see("Fichier"))
        app.see("Opens, saves and prints levels and replays.")


class Wayland(WaylandTest):
    screen = "1024x600"

    def test_pieces_and_menus(self):
        app = start_with_balloons(self)
        app.point_at(1, 1)
        app.see("Kye", "label")
        check_menus(app)


if __name__ == "__main__":
    unittest.main()
