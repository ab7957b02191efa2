"""A private Wayland desktop: Weston in a window that fills an X server, which takes the input."""
import os
import re
import subprocess
import time

from app import App, WindowTest
from desktop import Desktop, wait_for

SOCKET = "wayland-test"
BACKGROUND = "0xff00ff00"  # which no window uses, so that they can be found in a picture


class WaylandDesktop(Desktop):
    def start_window_manager(self, screen):
        width, height = screen.split("x")
        config = os.path.join(self.folder, "weston.ini")
        with open(config, "w") as file:
            file.write(f"[core]\nidle-time=0\n[shell]\nbackground-color={BACKGROUND}\n"
                       "panel-position=none\nstartup-animation=none\nclose-animation=none\n")
        self.start("weston", "--backend=x11-backend.so", "--use-pixman", f"--width={width}",
                   f"--height={height}", f"--socket={SOCKET}", f"--config={config}")
        wait_for("Weston", lambda: os.path.exists(os.path.join(self.folder, SOCKET))
                 and self.xdo("search", "--onlyvisible", "--class", "Weston"))
        self.xdo("search", "--class", "Weston", "windowfocus")
        self.env.update(GDK_BACKEND="wayland", WAYLAND_DISPLAY=SOCKET)

    def has_windows(self):
        return self.covered_box() is not None

    has_active_window = has_windows

    def covered_box(self):
        """(x, y, width, height) round all the windows, or None."""
        self.xdo("mousemove", 0, 0)
        picture = subprocess.run(
            "import -window root png:- | convert - -fill '#0f0' -draw 'rectangle 0,0 31,31' "
            "-bordercolor '#0f0' -border 1 -format %@ info:", shell=True, env=self.env, text=True,
            capture_output=True).stdout
        width, height, x, y = map(int, re.findall(r"\d+", picture))
        return (x - 1, y - 1, width, height) if width > 40 else None


class WaylandApp(App):
    """Nobody can ask where a window is, so widgets are found only while there is just one."""

    def __init__(self, *arguments, **options):
        self._corner = None
        super().__init__(*arguments, **options)

    def settle(self):
        """Call when the window may have moved or changed its size."""
        time.sleep(0.5)
        self._corner = self.desktop.covered_box()

    def box(self, widget):
        left, top, outer_width, _ = self._corner
        x, y, width, height = widget.extents
        offset = widget.offset_in(outer_width) if widget.window.extents[0] == 0 else (
            widget.offset_in(outer_width) + widget.window.extents[0])
        return left + offset + x, top + offset + y, width, height


class WaylandTest(WindowTest):
    desktop_type, app_type = WaylandDesktop, WaylandApp

    def start(self, *arguments, **options):
        app = super().start(*arguments, **options)
        app.settle()
        return app
