"""A private desktop for the real program: an X server, a window manager and a session bus."""
import os
import signal
import subprocess
import tempfile
import time


def wait_for(what, probe, timeout=15):
    """Polls until the probe gives something true, and returns that."""
    deadline = time.monotonic() + timeout
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.03)
    return result


class Desktop:
    def __init__(self, screen="1600x1100"):
        self._folder = tempfile.TemporaryDirectory(prefix="kyebox-desktop-",
                                                   ignore_cleanup_errors=True)
        self._processes = []
        self.folder = self._folder.name
        self.env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": self.folder,
                    "XDG_RUNTIME_DIR": self.folder, "GIO_USE_VFS": "local", "GDK_BACKEND": "x11"}

        # With the driver and the server both named, sound has no way to reach the host's.
        self.sound_socket = os.path.join(self.folder, "sound")
        self.env.update(CANBERRA_DRIVER="pulse", PULSE_SERVER="unix:" + self.sound_socket)

        # Nor can printing reach a real printer.
        self.env["XDG_CONFIG_DIRS"] = self.folder + ":/etc/xdg"
        os.mkdir(os.path.join(self.folder, "gtk-4.0"))
        with open(os.path.join(self.folder, "gtk-4.0/settings.ini"), "w") as file:
            file.write("[Settings]\ngtk-print-backends=file\n")

        self.server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24",
                                 "-nolisten", "tcp", "-noreset")
        self.env["DISPLAY"] = ":" + self.server.stdout.readline().strip()
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._start_bus()
        self.start_window_manager(screen)

    def start_window_manager(self, screen):
        # Openbox announces itself early, and can overlook a window that opens before it is ready.
        self.start("openbox", "--sm-disable", "--startup", "echo ready").stdout.readline()

    def _start_bus(self):
        """Only accessibility can be started on it, so no portal of the host's is drawn in."""
        services = os.path.join(self.folder, "services")
        os.mkdir(services)
        os.symlink("/usr/share/dbus-1/services/org.a11y.Bus.service",
                   os.path.join(services, "org.a11y.Bus.service"))
        config = os.path.join(self.folder, "bus.conf")
        with open(config, "w") as file:
            file.write(f"""<busconfig><type>session</type>
                <listen>unix:path={self.folder}/bus</listen><servicedir>{services}</servicedir>
                <policy context="default"><allow send_destination="*"/><allow own="*"/>
                <allow receive_sender="*"/></policy></busconfig>""")
        bus = self.start("dbus-daemon", "--nofork", "--print-address", "--config-file", config)
        return bus.stdout.readline().strip()

    def start(self, *command):
        process = subprocess.Popen(command, env=self.env, text=True, stdout=subprocess.PIPE,
                                   stderr=subprocess.DEVNULL, start_new_session=True)
        self._processes.append(process)
        return process

    def run(self, *command):
        return subprocess.run([str(word) for word in command], env=self.env, text=True,
                              capture_output=True, timeout=60).stdout

    def xdo(self, *words):
        return self.run("xdotool", *words).strip()

    def active_title(self):
        return self.xdo("getactivewindow", "getwindowname")

    def has_active_window(self):
        return bool(self.active_title())

    def has_windows(self):
        return bool(self.run("wmctrl", "-l"))

    def screenshot(self, path):
        self.run("import", "-window", "root", path)

    def close(self):
        for process in reversed(self._processes):
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()
            process.stdout.close()
        self._folder.cleanup()
