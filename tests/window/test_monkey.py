"""Seeded random keys, clicks and actions on the real window. MONKEY_EVENTS says how many."""
import os
import pathlib
import random
import re
import subprocess
import sys
import time
import unittest

import accessible
import portal
from gi.repository import GLib
from app import APP_ID, WindowTest

EVENTS = int(os.environ.get("MONKEY_EVENTS", 600))
SEED = int(os.environ.get("MONKEY_SEED", 1))
BATCH = 10
GAMES = 4
GTK_LEAKS = pathlib.Path(__file__).with_name("gtk.leaks")

# Only the slow way of tracing a stack gets through GTK, to tell its leaks from ours.
ENVIRONMENT = {"GIO_LAUNCH_DESKTOP": "/bin/true", "G_SLICE": "always-malloc",
               "GDK_DEBUG": "portals,gl-disable",
               "ASAN_OPTIONS": "fast_unwind_on_malloc=0:malloc_context_size=20:handle_sigtrap=1",
               "UBSAN_OPTIONS": "print_stacktrace=1",
               "LSAN_OPTIONS": f"exitcode=0:suppressions={GTK_LEAKS}"}

KEYS = ("Up Down Left Right " * 6 + "Return Return Escape Escape space space Tab BackSpace Delete "
        "Home End Prior Next shift+Right shift+space ctrl+z ctrl+z ctrl+y ctrl+e ctrl+r ctrl+a "
        "ctrl+c ctrl+x ctrl+v F2 F5 F6 F7 F10 p d l r b f i m h v t 1 2 3").split()

FORBIDDEN_ACTIONS = {"close", "show-own-levels"}


def our_leaks(log):
    """Those that were allocated under a call of ours. GTK has some of its own."""
    return [leak for leak in re.findall(r"\w+ leak of .*?\n\n", log, re.DOTALL)
            if re.search(r" \.\./src/(?!app/main\.c)", leak)]


class Monkey(WindowTest):
    @classmethod
    def setUpClass(cls):
        """With this for a portal, it can't wander about the machine's files."""
        super().setUpClass()
        cls.desktop.start(sys.executable, portal.__file__).stdout.readline()

    def start_in_game(self, game):
        app = self.start(env=ENVIRONMENT)
        if self.chance.random() < 0.5:
            return app
        self.back_out(app)
        app.activate("new")
        app.see_window("A new level for which game.")
        app.keys(*["Up"] * GAMES, *["Down"] * game, "Return")
        return app

    def call(self, app, method, *arguments):
        return accessible.call(app.session, APP_ID, "/io/github/kyebox/Kyebox/window/1",
                               "org.gtk.Actions", method, *arguments)

    def let_chooser_close(self, app):
        """Each answers in turn. GTK 4.8 complains if a chooser is withdrawn before the portal has
        replied, which only an action from outside can do, since choosers are modal."""
        self.call(app, "List")
        accessible.call(app.session, portal.NAME, "/org/freedesktop/portal/desktop",
                        "org.freedesktop.DBus.Properties", "Get", "(ss)",
                        "org.freedesktop.portal.FileChooser", "version")

    def act(self, app):
        """Only what a user could choose now: a menu is out of reach while an alert is up."""
        self.let_chooser_close(app)
        actions = self.call(app, "DescribeAll")[0]
        app.activate(self.chance.choice(sorted(
            name for name, (is_enabled, parameter, _) in actions.items()
            if is_enabled and not parameter and name not in FORBIDDEN_ACTIONS)))

    def gesture(self, width, height):
        def somewhere():
            return ("mousemove", "--window", "%1", self.chance.randrange(width),
                    self.chance.randrange(24, max(height, 25)))

        # No wheel: GTK 4.8 complains if a window closes within 50 ms of being overscrolled.
        button = self.chance.choice((1, 1, 1, 1, 3))
        kind = self.chance.random()
        if kind < 0.65:
            return "key", "--window", 0, self.chance.choice(KEYS)
        if kind < 0.9:
            return *somewhere(), "click", "--delay", 5, "--window", 0, button
        return (*somewhere(), "mousedown", "--window", 0, button, *somewhere(),
                "mouseup", "--window", 0, button)

    def batter(self, app):
        title = self.desktop.active_title()
        size = re.search(r"(\d+)x(\d+)", self.desktop.xdo("getactivewindow", "getwindowgeometry"))
        if not size:  # it has chanced to put the windows away
            self.desktop.run("wmctrl", "-a", "– Kyebox")
            return 1
        if title.endswith("– Kyebox") and self.chance.random() < 0.5:
            self.act(app)
            return 1
        words = [word for _ in range(BATCH) for word in self.gesture(int(size[1]), int(size[2]))]
        self.desktop.xdo("getactivewindow", *words)
        return BATCH

    def back_out(self, app):
        for _ in range(8):
            if not self.desktop.active_title().endswith("– Kyebox"):
                app.keys("Escape")

    def rampage(self, app, events):
        """Returns how many events it had made by the end, or when it chanced to quit."""
        made = 0
        while made < events and app.process.poll() is None:
            try:
                made += self.batter(app)
            except GLib.Error:  # it has gone, or has closed its first window
                break
        if app.process.poll() is None:
            app.process.terminate()
        try:
            self.assertEqual(app.process.wait(60), 0, app.log()[:9000])
        except subprocess.TimeoutExpired:
            self.fail("it hung")
        if re.search("ERROR: AddressSanitizer|runtime error", app.log()):
            self.fail(app.log()[:9000])
        with self.subTest("leaks"):  # so that one run finds them all
            if leaks := our_leaks(app.log()):
                self.fail("".join(leaks[:2]))
        return made

    def test_quitting_while_the_library_is_being_read(self):
        for delay in (0, 0.5):
            app = self.start(env={**ENVIRONMENT, "XDG_DATA_HOME": str(self.home / str(delay))})
            time.sleep(delay)
            self.rampage(app, 0)

    def test_rampage(self):
        self.chance = random.Random(SEED)
        made = rounds = 0
        while made < EVENTS:
            made += self.rampage(self.start_in_game(rounds % GAMES), min(EVENTS // GAMES, 1000))
            rounds += 1


if __name__ == "__main__":
    unittest.main()
