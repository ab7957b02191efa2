"""The real kyebox, driven with real keys and a real pointer."""
import os
import pathlib
import re
import select
import subprocess
import tempfile
import time
import unittest

import accessible
from desktop import Desktop, wait_for
from gi.repository import GLib

BUILD = pathlib.Path(os.environ.get("KYEBOX_BUILD", pathlib.Path(__file__).parents[2] / "build"))
APP_ID = "io.github.kyebox.Kyebox"
LEFT, RIGHT = 1, 3

# A GTK other than the system's needs its own schemas and icons.
DATA_DIRS = os.environ.get("KYEBOX_DATA_DIRS", "/usr/local/share:/usr/share")


def level_text(name, *rows, hint="A hint.", congratulation="Well done."):
    """A level with these rows in its top left corner, inside the border."""
    inside = [*rows, *[""] * (18 - len(rows))]
    board = ["5" * 30, *(f"5{row:28}5" for row in inside), "5" * 30]
    return "".join(line + "\r\n" for line in [name, hint, congratulation, *board])


def file_text(*levels):
    return f"{len(levels)}\r\n" + "".join(levels)


class App:
    board_size = (30, 20)

    def __init__(self, desktop, home, *arguments, env=None, program=None):
        self.desktop = desktop
        self.env = {**desktop.env, "HOME": str(home), "GSETTINGS_BACKEND": "keyfile",
                    "G_DEBUG": "fatal-warnings", "XDG_DATA_DIRS": DATA_DIRS, **(env or {})}
        self.program = program or BUILD / "src/app/kyebox"
        self.session = accessible.connect(desktop.env["DBUS_SESSION_BUS_ADDRESS"])
        with tempfile.NamedTemporaryFile(dir=desktop.folder, delete=False) as log:
            self._log = pathlib.Path(log.name)
            self.process = subprocess.Popen([self.program, *arguments], env=self.env, cwd=home,
                                            stdout=log, stderr=log)
        try:
            self.root = self.wait_for("the program", lambda: accessible.find_application(
                self.session, self.process.pid), timeout=60)  # slow under the sanitizers
            self.wait_for("a window", desktop.has_active_window)
        except AssertionError:
            self.process.kill()  # or the next test's would hand over to it
            raise

    def log(self):
        return self._log.read_text(errors="replace")

    def wait_for(self, what, probe, **options):
        def probe_while_alive():
            assert self.process.poll() is None, f"the program ended:\n{self.log()}"
            return probe()
        return wait_for(what, probe_while_alive, **options)

    def names(self):
        return [name for name, _ in self.root.walk() if name]

    def find(self, pattern, role=None):
        """The first widget whose whole name matches, if there is one now."""
        for name, widget in self.root.walk():
            if re.fullmatch(pattern, name, re.DOTALL) and (
                    not role or re.fullmatch(role, widget.role)):
                return widget
        return None

    def see(self, pattern, role=None, **options):
        try:
            return self.wait_for(repr(pattern), lambda: self.find(pattern, role), **options)
        except AssertionError as error:
            raise AssertionError(f"{error}; showing {self.names()}") from None

    def see_in(self, title, pattern):
        """In a window with this title, and not merely in some other."""
        self.wait_for(f"{pattern!r} in {title!r}", lambda: any(
            re.fullmatch(pattern, name, re.DOTALL) and re.fullmatch(title, widget.window.name)
            for name, widget in self.root.walk()))

    def see_no(self, pattern):
        self.wait_for(f"{pattern!r} to go", lambda: not self.find(pattern))

    def see_window(self, pattern):
        """Waits until the window with this title has the keyboard."""
        self.wait_for(f"the window {pattern!r}",
                      lambda: re.fullmatch(pattern, self.desktop.active_title()))
        time.sleep(0.15)  # the program hears of it a moment after the window manager

    def see_card(self, pattern):
        """Waits for the result of a play, in the main window, with this heading."""
        self.see(pattern, "label")

    def keys(self, *names):
        """A run of arrows goes at the game's pace, since taps that would lag are dropped."""
        arrows = sum(name in ("Left", "Right", "Up", "Down") for name in names)
        self.desktop.xdo("key", "--delay", 110 if arrows > 3 else 30, *names)

    def type(self, text):
        self.desktop.xdo("type", "--delay", 8, "--", text)

    def enter(self, text):
        self.type(text)
        self.keys("Return")

    def activate(self, action, *parameter, window=1):
        """The parameter, if any, is a type and a value."""
        accessible.call(self.session, APP_ID, f"/io/github/kyebox/Kyebox/window/{window}",
                        "org.gtk.Actions", "Activate", "(sava{sv})", action,
                        [GLib.Variant(*parameter)] if parameter else [], {})

    def state(self, action, window=1):
        return accessible.call(self.session, APP_ID, f"/io/github/kyebox/Kyebox/window/{window}",
                               "org.gtk.Actions", "Describe", "(s)", action)[0][2][0]

    def window_box(self, title):
        """(x, y, width, height) on the screen."""
        def describe():
            listed = self.desktop.run("wmctrl", "-l").splitlines()
            ids = [line.split()[0] for line in listed if line.endswith(" " + title)]
            return ids and self.desktop.run("xwininfo", "-id", ids[-1])
        info = self.wait_for(f"the window {title!r}", describe)
        return tuple(int(re.search(rf"{field}: +(-?\d+)", info)[1])
                     for field in ("Absolute upper-left X", "Absolute upper-left Y", "Width",
                                   "Height"))

    def box(self, widget):
        left, top, outer_width, _ = self.window_box(widget.window.name)
        across, down = (widget.offset_in(outer_width, axis) for axis in (0, 1))
        x, y, width, height = widget.extents
        return left + across + x, top + down + y, width, height

    def click(self, pattern, role=None):
        widget = self.see(pattern, role)

        # A new window's widgets have names at once, but no places until it has been mapped.
        self.wait_for(f"{pattern!r} to be laid out", lambda: any(widget.extents))
        x, y, width, height = self.box(widget)
        self.desktop.xdo("mousemove", x + width // 2, y + height // 2, "sleep", 0.03, "click", LEFT)

    def square(self, column, row):
        """The middle of a square of the board, on the screen."""
        columns, rows = self.board_size
        x, y, width, height = self.box(self.see("Board"))
        size = min(width // columns, height // rows)
        return (x + (width - columns * size) // 2 + column * size + size // 2,
                y + (height - rows * size) // 2 + row * size + size // 2)

    def point_at(self, column, row):
        self.desktop.xdo("mousemove", *self.square(column, row))

    def drag(self, *squares, button=LEFT, hold=0.03):
        first, *rest = [self.square(*square) for square in squares]
        moves = [word for point in rest for word in ("mousemove", *point, "sleep", 0.03)]
        self.desktop.xdo("mousemove", *first, "sleep", 0.03, "mousedown", button, "sleep", hold,
                         *moves, "mouseup", button, "sleep", 0.03)

    def drag_and_drop(self, start, end, linger=0.3):
        """Slowly, since the two sides have to talk on the way."""
        way = [(start[0] + 15, start[1]), (start[0] + 30, start[1]), (end[0] - 9, end[1]), end]
        moves = [word for point in way for word in ("sleep", 0.2, "mousemove", *point)]
        self.desktop.xdo("mousemove", *start, "mousedown", LEFT, *moves, "sleep", linger,
                         "mouseup", LEFT)

    def choose_file(self, dialog_title, path):
        self.see_window(dialog_title)
        self.keys("ctrl+l", "ctrl+a")
        self.type(str(path))
        time.sleep(0.4)  # GTK's chooser ignores Return until it has looked the name up
        self.keys("shift+End", "Delete", "Return")  # what it completed while we were still typing

    def quit(self):
        self.keys("ctrl+q")
        assert self.process.wait(15) == 0, self.log()

    def kill_once_settled(self):
        """Not while it is still opening a file, which would then not be reopened."""
        self.wait_for("the opening marks to go", lambda: not any(
            pathlib.Path(self.env["HOME"]).rglob("opening/*")))
        self.kill()

    def kill(self):
        """Returns how it had ended, if it already had."""
        status = self.process.poll()
        self.process.kill()
        self.process.wait()
        wait_for("its windows to go", lambda: not self.desktop.has_windows())
        return status


class WindowTest(unittest.TestCase):
    """Each test has a new home folder. A warning or critical from GTK fails it."""

    screen = "1600x1100"
    expected_warning = "^$"
    desktop_type, app_type = Desktop, App

    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.desktop_type(cls.screen)
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="kyebox-home-", ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name)
        self.desktop.xdo("mousemove", 0, 0)

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def set_settings(self, **values):
        """Values are in GVariant's text form. A running program notices the change."""
        lines = [f"{key.replace('_', '-')}={value}\n" for key, value in values.items()]
        self.write(".config/glib-2.0/settings/keyfile",
                   "[io/github/kyebox/Kyebox]\n" + "".join(lines))

    def speaking(self, locale):
        """The environment for a language whose locale need not be installed."""
        (self.home / f"{locale}.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        return {"LOCPATH": str(self.home), "LANG": f"{locale}.UTF-8"}

    def start(self, *arguments, **options):
        app = self.app_type(self.desktop, self.home, *arguments, **options)
        self.addCleanup(self._check_clean_end, app)
        time.sleep(0.2)
        return app

    def start_practice(self, **options):
        """A first start, and on through the front door."""
        app = self.start(**options)
        app.activate("leave-library")
        app.see_window("First Steps – Kyebox")
        return app

    def start_with(self, *levels):
        return self.start(self.write("set.kye", file_text(*levels)))

    def next_line(self, process):
        self.assertTrue(select.select([process.stdout], [], [], 15)[0])
        return process.stdout.readline().strip()

    def _check_clean_end(self, app):
        if app.process.returncode is None:
            self.assertIn(app.kill(), (None, 0), app.log())
        self.assertNotRegex(re.sub(self.expected_warning, "", app.log()), "WARNING|CRITICAL")
