"""Preferences, and what a window remembers."""
import time
import unittest

from app import WindowTest, level_text


class Preferences(WindowTest):
    def colours_on_the_board(self, app):
        """The greatest saturation of any pixel, from 0 to 1."""
        x, y = app.square(1, 1)
        return float(self.desktop.run(
            "import", "-window", "root", "-crop", f"300x300+{x}+{y}", "-colorspace", "HCL",
            "-format", "%[fx:maxima.g]", "info:"))

    def test_a_changed_key_moves_kye_and_the_old_one_does_not(self):
        app = self.start_with(level_text("Keys", "K***"))
        app.keys("ctrl+comma")
        app.click("Right: D")
        app.see_window("Press a key for “Right”.")
        app.keys("p")
        app.see("Right: P")
        app.see("Pause: D")
        app.see_window("Preferences")
        app.keys("Escape")
        app.see_window("set.kye – Kyebox")
        app.keys("p", "d")
        app.see("Paused")
        app.see("Diamonds left: 2", timeout=0)

    def test_black_and_white_and_the_desktop_theme_apply_at_once(self):
        app = self.start_with(level_text("Ink", "K*r b"))
        self.assertGreater(self.colours_on_the_board(app), 0.3)
        classic_height = app.see("File").extents[3]
        self.set_settings(black_and_white="true", classic_theme="false")
        app.wait_for("a grey board", lambda: self.colours_on_the_board(app) < 0.02)
        self.assertNotEqual(app.see("File").extents[3], classic_height)

    def test_the_desktop_theme_is_the_same_from_the_start_as_when_chosen(self):
        app = self.start()
        classic = app.see("File").extents
        self.set_settings(classic_theme="false")
        app.wait_for("the other theme", lambda: app.see("File").extents != classic)
        time.sleep(0.3)
        chosen = app.see("File").extents[2:]
        app.kill()
        self.assertEqual(self.start().see("File").extents[2:], chosen)

    def test_size_and_brush_are_remembered(self):
        app = self.start_with(level_text("A", "K*"))
        self.desktop.run("wmctrl", "-r", "set.kye", "-e", "0,-1,-1,700,560")
        app.wait_for("the new size", lambda: app.window_box("set.kye – Kyebox")[2] == 700)
        app.keys("ctrl+e")
        app.window_box("Toolbox")
        time.sleep(0.5)
        app.click("Autorocky")
        app.point_at(5, 5)
        app.quit()

        app = self.start_with(level_text("A", "K*"))
        self.assertEqual(app.window_box("set.kye – Kyebox")[2:], (700, 560))
        app.keys("ctrl+e")
        app.see("Autorocky", "label")

    def test_the_shortcuts_window_lists_menus_and_keys(self):
        app = self.start()
        app.keys("ctrl+question")
        app.see_window("Keyboard Shortcuts")
        names = app.names()
        for what, keys in [("Goto Level", "Ctrl+G"), ("Up and left", "Q"), ("Marquee", "M"),
                           ("Check Level", "Ctrl+K"), ("Congratulation", "F4")]:
            self.assertEqual(names[names.index(what) + 1], keys)
        self.assertNotIn("Open Recent", names)


if __name__ == "__main__":
    unittest.main()
