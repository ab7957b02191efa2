"""The installed Flatpak, on a private desktop that has the real portals."""
import contextlib
import functools
import os
import pathlib
import subprocess
import tempfile
import time
import unittest

import accessible
from app import APP_ID, App, WindowTest
from desktop import Desktop, wait_for
from gi.repository import GLib
from release import Release

ACTIVE = 1
RUNTIME_FOLDER = pathlib.Path(f"/run/user/{os.getuid()}")
PORTAL_SERVICES = [
    "org.freedesktop.Flatpak",
    "org.freedesktop.impl.portal.PermissionStore",
    "org.freedesktop.impl.portal.desktop.gtk",
    "org.freedesktop.portal.Desktop",
    "org.freedesktop.portal.Documents",
    "org.freedesktop.portal.Flatpak",
]


@functools.cache
def installed_release():
    """The bundle, put into an empty installation, which has to fetch the runtime too."""
    release = Release()
    unittest.addModuleCleanup(release.close)
    release.make_key("maker")
    release.publish_signed("maker")
    release.install()
    return release


class PortalDesktop(Desktop):
    """Needs a /run of its own, which flatpak/test provides."""

    def __init__(self, release):
        self.release = release
        self.exports = release.installation / "exports/share"
        super().__init__()

    def _start_bus(self):
        self.env.update(XDG_RUNTIME_DIR=str(RUNTIME_FOLDER), XDG_CURRENT_DESKTOP="GNOME",
                        XDG_DATA_DIRS=f"{self.exports}:/usr/share",
                        FLATPAK_USER_DIR=str(self.release.installation),
                        DBUS_SYSTEM_BUS_ADDRESS=self.release.system_bus)
        # So the portal's print dialog has "Print to File", and looks for no real printer.
        settings = pathlib.Path(self.folder, ".config/gtk-3.0/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-print-backends=file\n")

        with contextlib.chdir(self.folder):  # where the portal's chooser will start
            address = super()._start_bus()
        for name in PORTAL_SERVICES:
            pathlib.Path(self.folder, "services", f"{name}.service").symlink_to(
                f"/usr/share/dbus-1/services/{name}.service")
        self._session = accessible.connect(address)
        accessible.call(self._session, "org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                        "ReloadConfig")
        return address

    @functools.cached_property
    def registry(self):
        address = accessible.call(self._session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                  "GetAddress")[0]
        return accessible.Accessible(accessible.connect(address), "org.a11y.atspi.Registry",
                                     accessible.ROOT)

    def active_program(self):
        return self.run("xprop", "-id", self.xdo("getactivewindow"), "WM_CLASS")

    def restart_document_portal(self):
        """As logging out does. Only the grants that were stored outlive it."""
        self.run("fusermount3", "-u", RUNTIME_FOLDER / "doc")
        wait_for("the document portal to end", lambda: not accessible.call(
            self._session, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "NameHasOwner",
            "(s)", "org.freedesktop.portal.Documents")[0])

    def close(self):
        self.run("fusermount3", "-uz", RUNTIME_FOLDER / "doc")  # for the next desktop's portal
        super().close()


class WaylandDesktop(PortalDesktop):
    """Weston fills the X server's screen. Wayland tells no one of its windows, but AT-SPI does."""

    def __init__(self, release):
        super().__init__(release)
        self.start("env", "-u", "WAYLAND_DISPLAY", "weston", "--backend=x11-backend.so",
                   "--use-pixman", "--fullscreen", "--width=1600", "--height=1100", "--no-config",
                   "--idle-time=0", "--socket=wayland-0")
        wait_for("Weston", lambda: "Weston" in Desktop.active_title(self))

    def _start_bus(self):
        self.env.update(WAYLAND_DISPLAY="wayland-0", GDK_BACKEND="wayland")
        return super()._start_bus()

    def _active_window(self):
        for application in self.registry.children():
            with contextlib.suppress(GLib.Error):  # it has just gone
                for window in application.children():
                    if window.has_state(ACTIVE):
                        return application.name, window.name
        return "", ""

    def active_program(self):
        return self._active_window()[0]

    def active_title(self):
        return self._active_window()[1]


class SandboxedApp(App):
    """Started as a desktop starts it. The launcher returns at once, and the app speaks through
    a proxy, so it is found by name, and `process` is a cat that lives as long as its output."""

    def __init__(self, desktop, home, *files):
        self.desktop = desktop
        self.env = {**desktop.env, "HOME": str(home)}
        self.session = accessible.connect(desktop.env["DBUS_SESSION_BUS_ADDRESS"])
        launcher = desktop.exports / f"applications/{APP_ID}.desktop"
        with tempfile.NamedTemporaryFile(dir=desktop.folder, delete=False) as log:
            self._log = pathlib.Path(log.name)
            self.process = subprocess.Popen(
                ["sh", "-c", 'gio launch "$@" 2>&1 | cat', "-", launcher, *files],
                env=self.env, cwd=home, stdout=log)
        try:
            self.wait_for("a window", lambda: "Kyebox" in desktop.active_title(), timeout=60)
            self.root = self.wait_for("the program", self._find_root)
        except AssertionError:
            self.kill()
            raise

    def _find_root(self):
        for application in self.desktop.registry.children():
            if application.name in ("kyebox", "Kyebox", APP_ID):
                application.window = None
                return application
        return None

    def choose_file(self, dialog_title, path):
        """The chooser is the portal's, outside the sandbox."""
        self.see_window(dialog_title)
        assert "xdg-desktop-portal" in self.desktop.active_program()
        time.sleep(0.5)  # it takes no keys until it has listed its folder
        super().choose_file(dialog_title, path)

    def choose_folder(self, dialog_title, path):
        self.see_window(dialog_title)
        time.sleep(0.5)
        self.keys("alt+Home")  # while it shows recent files, it lets no folder be selected
        self.choose_file(dialog_title, path)

    def kill(self):
        had_ended = self.process.poll() is not None
        self.desktop.run("flatpak", "kill", APP_ID)  # it knows only this desktop's instances
        self.process.wait(15)
        wait_for("its windows to go", lambda: not self.desktop.active_title())
        return "it ended unasked" if had_ended else None


class SandboxTest(WindowTest):
    desktop_type = PortalDesktop

    @classmethod
    def setUpClass(cls):
        cls.release = installed_release()
        cls.desktop = cls.desktop_type(cls.release)
        cls.addClassCleanup(cls.desktop.close)

    def start(self, *files):
        app = SandboxedApp(self.desktop, self.home, *files)
        self.addCleanup(self._check_clean_end, app)
        time.sleep(0.2)
        return app

    def inside(self, *command):
        return subprocess.run(["flatpak", "run", f"--command={command[0]}", APP_ID, *command[1:]],
                              env={**self.desktop.env, "HOME": str(self.home)}, text=True,
                              capture_output=True, timeout=60, check=True).stdout
