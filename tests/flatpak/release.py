"""A release as its maker publishes it, from a web server on loopback, and a user's Flatpak."""
import functools
import http.server
import os
import pathlib
import shutil
import subprocess
import tempfile
import threading

from app import APP_ID

SOURCE = pathlib.Path(__file__).parents[2]
BUILT = SOURCE / "build-flatpak/test/app"
MARK = "-STAND-IN-DO-NOT-SHIP"


class Release:
    def __init__(self):
        self.folder = pathlib.Path(tempfile.mkdtemp(prefix="kyebox-release-"))
        self.site = self.folder / "site"
        self.bundle = self.site / f"Kyebox{MARK}.flatpak"
        self.repository = self.site / f"repository{MARK}"
        self.installation = self.folder / "installation"
        self.env = {**os.environ, "HOME": str(self.folder),
                    "FLATPAK_USER_DIR": str(self.installation),
                    "FLATPAK_SYSTEM_DIR": str(self.folder / "system")}
        self.system_bus = self.env["DBUS_SYSTEM_BUS_ADDRESS"] = self._start_system_bus()
        self.served = []
        self._serve()
        self.url = f"{self.address}/{self.repository.name}"
        (self.site / "runtimes.flatpakrepo").write_text(
            f"[Flatpak Repo]\nUrl=file://{os.environ['KYEBOX_RUNTIMES']}\n")

    def _start_system_bus(self):
        """An empty one. Flatpak looks there for parental controls, for any user but root."""
        config = self.folder / "bus.conf"
        config.write_text(f"""<busconfig><listen>unix:path={self.folder}/bus</listen>
            <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>
            </policy></busconfig>""")
        self._bus = subprocess.Popen(
            ["dbus-daemon", "--nofork", "--print-address", "--config-file", config], text=True,
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        with self._bus.stdout:
            return self._bus.stdout.readline().strip()

    def _serve(self):
        served = self.served

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                pass

            def log_request(self, code, *_):
                if code == 200:
                    served.append(self.path)

        self.site.mkdir()
        self._server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(Handler, directory=self.site))
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def attempt(self, *command):
        return subprocess.run([str(word) for word in command], env=self.env, text=True, timeout=600,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT)

    def run(self, *command):
        done = self.attempt(*command)
        assert done.returncode == 0, done.stdout
        return done.stdout

    def make_key(self, name):
        self.run("gpg", "--batch", "--passphrase=", "--quick-generate-key", name, "rsa2048")

    def bundle_command(self, *options, built=BUILT):
        return [SOURCE / "flatpak/bundle", f"--built={built}", f"--output={self.site}",
                f"--runtime-repo={self.address}/runtimes.flatpakrepo", *options]

    def publish(self, *options, news=None):
        """With news, a later version: one that has that text in /app/news."""
        built = BUILT
        if news:
            built = shutil.copytree(BUILT, self.folder / news, symlinks=True)
            (built / "files/news").write_text(news)
        self.run(*self.bundle_command(*options, built=built))

    def publish_signed(self, key, news=None):
        self.publish(f"--url={self.url}", f"--gpg-key={key}", news=news)

    def install(self, *options):
        self.run("flatpak", "install", "--user", "--assumeyes", *options, self.bundle)

    def installed_news(self):
        path = self.installation / f"app/{APP_ID}/current/active/files/news"
        return path.read_text() if path.exists() else None

    def update(self):
        return self.attempt("flatpak", "update", "--user", "--assumeyes", APP_ID).stdout

    def close(self):
        self._server.shutdown()
        self._server.server_close()
        self._bus.terminate()
        self._bus.wait()
        self.attempt("gpgconf", "--kill", "gpg-agent")
        shutil.rmtree(self.folder)
