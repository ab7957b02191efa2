"""Every window, on a small screen and in every language, as a screen reader meets it."""
import re
import unittest

from app import WindowTest

WIDTH, HEIGHT = 1024, 600

# Not links: the help's are spans of a label, and are read as its text.
CONTROLS = {"button", "push button", "toggle button", "check box", "radio button", "combo box",
            "slider", "spin button", "text", "text box", "entry", "list", "list box", "table",
            "menu item", "page tab", "switch"}

IN_PLAY = ["preferences", "shortcuts", "goto-level", "library", "statistics", "pause-menu",
           "page-setup", "print", "export-map", "help", "about", "new"]
IN_EDITOR = ["edit-hint", "overview"]


def is_nameless(name, widget):
    """GTK 4.8 gives the name of its class to a widget that has none."""
    return not re.match(r"(?!Gtk|Kb).", name) and widget.role in CONTROLS


class Access(WindowTest):
    screen = f"{WIDTH}x{HEIGHT}"

    def check_active_window(self, app):
        title = self.desktop.active_title()
        window = app.wait_for(title, lambda: next(
            (window for window in app.root.children() if window.name == title), None))
        *_, width, height = app.window_box(title)
        self.assertTrue(width <= WIDTH and height <= HEIGHT, (title, width, height))
        self.assertEqual([(widget.role, name, widget.parent.name) for name, widget in window.walk()
                          if is_nameless(name, widget)], [], title)

    def visit(self, app, actions):
        home = self.desktop.active_title()
        self.check_active_window(app)
        for action in actions:
            with self.subTest(action):
                app.activate(action)
                app.see_window(f"(?!{re.escape(home)}$).+")
                try:
                    self.check_active_window(app)
                finally:
                    app.keys("Escape")
                    app.see_window(re.escape(home))

    def tour(self, first_menu, **env):
        app = self.start(env=env)
        app.see(first_menu)
        self.visit(app, IN_PLAY)
        app.keys("ctrl+e")
        app.wait_for("the toolbox", lambda: len(app.root.children()) == 2)
        app.see_window(".* – Kyebox")
        self.visit(app, IN_EDITOR)
        app.activate("switch-focus")
        app.see_window("(?!.* – Kyebox).+")
        self.check_active_window(app)

    def test_in_english_with_large_text(self):
        self.write(".config/gtk-4.0/settings.ini", f"[Settings]\ngtk-xft-dpi={120 * 1024}\n")
        self.tour("File")

    def test_in_german(self):
        self.tour("Datei", **self.speaking("de_DE"))

    def test_in_french(self):
        self.tour("Fichier", **self.speaking("fr_FR"))

    def test_in_spanish(self):
        self.tour("Archivo", **self.speaking("es_ES"))


if __name__ == "__main__":
    unittest.main()
