"""Every window, on a small screen and in every language, as a screen reader meets it."""
import re
import unittest

from app import WindowTest

WIDTH, HEIGHT = 1024, 600

# Not links: the help's are spans of a label, and are read as its text.
CONTROLS = {"button", "push button", "toggle button", "check box", "radio button", "combo box",
            "slider", "spin button", "text", "text box", "entry", "list", "list box", "table",
            "menu item", "page tab", "switch"}

IN_PLAY = ["preferences", "shortcuts", "goto-level", "statistics", "pause-menu",
           "page-setup", "print", "export-map", "help", "level-hint", "about", "new"]
IN_EDITOR = ["edit-hint", "overview"]

# The sums of their letters' advances, in pixels.
IN_OUR_TYPEFACE = {"File": 23, "Edit": 26, "View": 34, "Help": 29}


def menu_widths(app):
    """GTK 4.22 counts a title's padding, so they are measured against the first."""
    padding = app.see("File").extents[2] - IN_OUR_TYPEFACE["File"]
    return {title: app.see(title).extents[2] - padding for title in IN_OUR_TYPEFACE}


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
        for action, shown in [("front-door", ".*80.*"), ("library", r"1\. Practice")]:
            app.activate(action)
            app.see(shown)
            self.check_active_window(app)
        app.activate("leave-library")
        app.see_window(".* – Kyebox")
        self.visit(app, IN_PLAY)
        app.keys("ctrl+e")
        app.wait_for("the toolbox", lambda: len(app.root.children()) == 2)
        app.see_window(".* – Kyebox")
        self.visit(app, IN_EDITOR)
        app.activate("switch-focus")
        app.see_window("(?!.* – Kyebox).+")
        self.check_active_window(app)
        return app

    def test_in_english_with_large_text(self):
        # On X11 this resource, or its default, overrides the one in GTK's settings.ini.
        self.desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set",
                         "RESOURCE_MANAGER", "Xft.dpi: 120")
        self.addCleanup(self.desktop.run, "xprop", "-root", "-remove", "RESOURCE_MANAGER")
        app = self.tour("File")
        self.assertGreater(menu_widths(app)["View"], IN_OUR_TYPEFACE["View"])

    def test_our_typeface_comes_and_goes_with_the_classic_look(self):
        self.set_settings(classic_theme="true")
        app = self.start()
        self.assertEqual(menu_widths(app), IN_OUR_TYPEFACE)
        self.set_settings(classic_theme="false")
        app.wait_for("another font", lambda: menu_widths(app) != IN_OUR_TYPEFACE)
        self.set_settings(classic_theme="true")
        app.wait_for("our typeface", lambda: menu_widths(app) == IN_OUR_TYPEFACE)

    def test_in_german(self):
        self.tour("Datei", **self.speaking("de_DE"))

    def test_in_french(self):
        self.tour("Fichier", **self.speaking("fr_FR"))

    def test_in_spanish(self):
        self.tour("Archivo", **self.speaking("es_ES"))


if __name__ == "__main__":
    unittest.main()
