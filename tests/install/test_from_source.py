"""Builds a clone and a release tarball, installs each, and plays with the source gone.

Too slow for `./run test`; `./run test-install` runs it, on what has been committed.
"""
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

SOURCE = pathlib.Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/window"))

from app import WindowTest  # noqa: E402
from speaker import Speaker, peak  # noqa: E402


def run(*command):
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)


class FromSource(WindowTest):
    def setUp(self):
        super().setUp()
        self.assertNotEqual(os.getuid(), 0, "root can write to a read-only folder")
        folder = tempfile.TemporaryDirectory(prefix="kyebox-install-")
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.source = self.folder / "source"
        run("git", "clone", "-q", SOURCE, self.source)

    def play(self, program, **env):
        app = self.start_practice(program=program, env=env)
        app.keys("F1")
        app.see("Welcome! .*")
        app.keys("Escape")
        app.see_window("First Steps – Kyebox")
        return app

    def install_play_and_uninstall(self):
        prefix, build, away = self.folder / "prefix", self.source / "build", self.folder / "away"
        program = prefix / "bin/kyebox"
        run("meson", "setup", "--prefix", prefix, "-Doptimization=0", build, self.source)
        run("meson", "install", "-C", build)
        self.source.rename(away)

        speaker = Speaker(self.desktop, self.home)
        self.addCleanup(speaker.close)
        app = self.play(program)
        app.keys("Right", "Right")  # into a soft block
        self.assertGreater(peak(speaker.listen()), 0)
        app.activate("show-grid")
        app.quit()
        self.assertIn("show-grid=true", next(self.home.rglob("keyfile")).read_text())

        locked = self.folder / "locked"
        locked.mkdir(0o555)
        for home in locked, locked / "missing":
            app = self.play(program, HOME=str(home), GSETTINGS_BACKEND="memory")
            app.see("Your progress could not be saved: .*")
            app.quit()

        away.rename(self.source)
        run("ninja", "-C", build, "uninstall")
        self.assertEqual(list(prefix.rglob("*")), [])

    def test_a_clone(self):
        self.install_play_and_uninstall()

    def test_a_tarball(self):
        build = self.folder / "dist"
        run("meson", "setup", build, self.source)
        run("meson", "dist", "-C", build, "--no-tests")
        shutil.rmtree(self.source)
        self.source.mkdir()
        run("tar", "-xf", next(build.glob("meson-dist/*.tar.xz")), "-C", self.source,
            "--strip-components=1")
        self.install_play_and_uninstall()


if __name__ == "__main__":
    unittest.main()
