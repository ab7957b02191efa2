"""What desktops do differently: portals that fail, a dark preference, small screens, speech."""
import pathlib
import subprocess
import sys
import unittest

import accessible
import portal
from app import WindowTest, file_text, level_text
from gi.repository import GLib

TEMPLATE = pathlib.Path(__file__).resolve().parents[2] / "data/levels/quest/template.quest"
MAIN = "set.kye – Kyebox"


class Portals(WindowTest):
    expected_warning = "WARNING.*(portal|out of order).*"  # GTK's own word of the failure

    def start_with_portal(self, manner):
        self.portal = self.desktop.start(sys.executable, portal.__file__, manner)
        self.addCleanup(self.portal.wait)
        self.addCleanup(self.portal.kill)
        self.assertEqual(self.next_line(self.portal), "ready")
        return self.start(self.write("set.kye", file_text(level_text("One", "K* *"))),
                          env={"GDK_DEBUG": "portals", "G_DEBUG": "fatal-criticals"})

    def assert_plays_and_quits(self, app):
        app.see_window(MAIN)
        app.keys("Right")
        app.see("Diamonds left: 1")
        app.quit()

    def ask_to_print(self, app):
        app.activate("print")
        app.see_window("Print Maps")
        app.keys("alt+p")
        self.assertEqual(self.next_line(self.portal), "PreparePrint")

    def test_a_file_chooser_that_is_refused(self):
        """GTK 4.8 shows a chooser of its own instead."""
        app = self.start_with_portal("refuse")
        app.keys("ctrl+o")
        app.see_window(r"No file could be chosen\.|Open.*")
        app.keys("Escape")
        self.assert_plays_and_quits(app)

    def test_a_file_chooser_that_crashes(self):
        app = self.start_with_portal("crash")
        app.keys("ctrl+o")
        app.see(r"The desktop's dialog stopped without an answer\.")
        app.click("OK")
        self.assert_plays_and_quits(app)

    def test_a_print_dialog_that_is_refused(self):
        app = self.start_with_portal("refuse")
        self.ask_to_print(app)
        app.see(r"The desktop could not show its dialog: out of order\.")
        app.click("OK")
        app.click("Cancel")
        self.assert_plays_and_quits(app)

    def test_a_print_dialog_that_never_answers_can_be_cancelled(self):
        app = self.start_with_portal("ignore")
        self.ask_to_print(app)
        app.keys("Escape")
        app.wait_for("Print to come back",
                     lambda: app.see(".*Print…", ".*button").has_state(accessible.SENSITIVE))
        app.keys("Escape")
        self.assert_plays_and_quits(app)

    def test_the_portals_temporary_file_is_not_remembered(self):
        app = self.start_with_portal("print")
        self.ask_to_print(app)
        self.assertEqual(self.next_line(self.portal), "Print")
        self.assert_plays_and_quits(app)
        settings = (self.home / ".config/glib-2.0/settings/keyfile").read_text()
        self.assertIn("print-settings", settings)
        self.assertNotIn("gtkprint", settings)


class Looks(WindowTest):
    screen = "1440x900"

    def picture_of(self, app):
        x, y, width, _ = app.window_box(MAIN)
        bars = f"{width}x46+{x}+{y}"
        return subprocess.run(["import", "-window", "root", "-crop", bars, "rgb:-"],
                              env=self.desktop.env, capture_output=True, check=True).stdout

    def test_a_dark_preference_keeps_the_classic_look(self):
        app = self.start_with(level_text("One", "K*"))
        app.see_window(MAIN)
        light = self.picture_of(app)
        app.quit()
        self.write(".config/gtk-4.0/settings.ini",
                   "[Settings]\ngtk-application-prefer-dark-theme=1\n")
        app = self.start()
        app.wait_for("the same title bar and menus", lambda: self.picture_of(app) == light)

    def test_dialogs_fit_a_small_screen(self):
        app = self.start_practice(env={"GDK_SCALE": "2"})
        for action, title in [("print", "Print Maps"), ("export-map", "Export Map"),
                              ("preferences", "Preferences")]:
            app.activate(action)
            app.see_window(title)
            _, _, width, height = app.window_box(title)
            self.assertLessEqual(width, 1440)
            self.assertLessEqual(height, 900)
            app.keys("Escape")
            app.see_window(".* – Kyebox")


class ScreenReader(WindowTest):
    def test_speeches_and_notices_are_announced(self):
        story = TEMPLATE.read_text().replace("\ncolour", '\non enter say "First."\n'
                                             'on enter say "Mind the gap."\ncolour', 1)
        app = self.start(self.write("a.quest", story))
        heard = []
        app.root.bus.signal_subscribe(None, "org.a11y.atspi.Event.Object", None, None, None, 0,
                                      lambda *event: heard.append((event[4], *event[5].unpack())))
        for event in ("object:announcement", "object:property-change"):
            accessible.call(app.root.bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                            "org.a11y.atspi.Registry", "RegisterEvent", "(sass)", event, [], "")

        def was_said(words):
            while GLib.MainContext.default().iteration(False):
                pass
            return any(words in str(event[4]) for event in heard
                       if event[0] == "Announcement" or event[1] == "accessible-description")

        app.see(r"First\.")
        app.keys("space")
        app.wait_for("the speech", lambda: was_said("Mind the gap."))
        app.keys("space", "F8")
        app.wait_for("the notice", lambda: was_said("place"))


if __name__ == "__main__":
    unittest.main()
