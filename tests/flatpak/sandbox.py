"""The installed Flatpak, on a private desktop that has the real portals."""
import contextlib
import os
import pathlib
import subprocess
import tempfile
import time

import accessible
from app import APP_ID, App, WindowTest
from desktop import Desktop, wait_for

INSTALLATION = pathlib.Path(os.environ["FLATPAK_USER_DIR"])
EXPORTS = INSTALLATION / "exports/share"
LAUNCHER = EXPORTS / f"applications/{APP_ID}.desktop"
RUNTIME_FOLDER = pathlib.Path(f"/run/user/{os.getuid()}")
PORTAL_SERVICES = [
    "org.freedesktop.Flatpak",
    "org.freedesktop.impl.portal.PermissionStore",
    "org.freedesktop.impl.portal.desktop.gtk",
    "org.freedesktop.portal.Desktop",
    "org.freedesktop.portal.Documents",
]


class PortalDesktop(Desktop):
    """Needs a /run of its own, which flatpak/test provides."""

    def _start_bus(self):
        RUNTIME_FOLDER.mkdir(mode=0o700, parents=True)  # fails on a real session's folder
        self.env.update(XDG_RUNTIME_DIR=str(RUNTIME_FOLDER), XDG_CURRENT_DESKTOP="GNOME",
                        XDG_DATA_DIRS=f"{EXPORTS}:/usr/share", FLATPAK_USER_DIR=str(INSTALLATION))
        # So the portal's print dialog has "Print to File", and looks for no real printer.
        settings = pathlib.Path(self.folder, ".config/gtk-3.0/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-print-backends=file\n")

        with contextlib.chdir(self.folder):  # where the portal's chooser will start
            address = super()._start_bus()
        for name in PORTAL_SERVICES:
            pathlib.Path(self.folder, "services", f"{name}.service").symlink_to(
                f"/usr/share/dbus-1/services/{name}.service")
        accessible.call(accessible.connect(address), "org.freedesktop.DBus", "/",
                        "org.freedesktop.DBus", "ReloadConfig")
        return address

    def restart_document_portal(self):
        """As logging out does. Only the grants that were stored outlive it."""
        self.run("fusermount3", "-u", RUNTIME_FOLDER / "doc")
        bus = accessible.connect(self.env["DBUS_SESSION_BUS_ADDRESS"])
        wait_for("the document portal to end", lambda: not accessible.call(
            bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "NameHasOwner", "(s)",
            "org.freedesktop.portal.Documents")[0])


class SandboxedApp(App):
    """Started as a desktop starts it. The launcher returns at once, and the app speaks through
    a proxy, so it is found by name, and `process` is a cat that lives as long as its output."""

    def __init__(self, desktop, home, *files):
        self.desktop = desktop
        self.env = {**desktop.env, "HOME": str(home)}
        self.session = accessible.connect(desktop.env["DBUS_SESSION_BUS_ADDRESS"])
        with tempfile.NamedTemporaryFile(dir=desktop.folder, delete=False) as log:
            self._log = pathlib.Path(log.name)
            self.process = subprocess.Popen(
                ["sh", "-c", 'gio launch "$@" 2>&1 | cat', "-", LAUNCHER, *files],
                env=self.env, cwd=home, stdout=log)
        try:
            self.wait_for("a window", lambda: "Kyebox" in desktop.active_title(), timeout=60)
            self.root = self.wait_for("the program", self._find_root)
        except AssertionError:
            self.kill()
            raise

    def _find_root(self):
        address = accessible.call(self.session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                  "GetAddress")[0]
        registry = accessible.Accessible(accessible.connect(address), "org.a11y.atspi.Registry",
                                         accessible.ROOT)
        for application in registry.children():
            if application.name in ("kyebox", "Kyebox", APP_ID):
                application.window = None
                return application
        return None

    def choose_file(self, dialog_title, path):
        """The chooser is the portal's, outside the sandbox."""
        self.see_window(dialog_title)
        assert "xdg-desktop-portal" in self.window_class(), self.window_class()
        time.sleep(0.5)  # it takes no keys until it has listed its folder
        super().choose_file(dialog_title, path)

    def window_class(self):
        return self.desktop.run("xprop", "-id", self.desktop.xdo("getactivewindow"), "WM_CLASS")

    def kill(self):
        had_ended = self.process.poll() is not None
        self.desktop.run("flatpak", "kill", APP_ID)  # it knows only this desktop's instances
        super().kill()
        return "it ended unasked" if had_ended else None


class SandboxTest(WindowTest):
    @classmethod
    def setUpClass(cls):
        cls.desktop = PortalDesktop()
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
