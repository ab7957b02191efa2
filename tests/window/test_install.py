"""What `meson install` puts in place: the validators' verdicts, and the desktop's view of it."""
import os
import pathlib
import re
import shlex
import subprocess
import tempfile
import unittest

from app import APP_ID, BUILD, WindowTest, file_text, level_text

SOURCE = pathlib.Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run([str(word) for word in command], text=True, capture_output=True,
                          **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


class Installed(WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        folder = tempfile.TemporaryDirectory(prefix="kyebox-installed-")
        cls.addClassCleanup(folder.cleanup)
        cls.root = pathlib.Path(folder.name)
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", cls.root)

    def installed(self, pattern):
        (path,) = self.root.rglob(pattern)
        return path

    def listed_types(self, pattern):
        return set(re.findall(r"application/x-[\w-]+", self.installed(pattern).read_text()))

    def test_the_typeface_is_where_only_our_programs_look(self):
        self.assertEqual(self.installed("*.ttf"), self.installed("share/kyebox/fonts/Kyeville.ttf"))

    def test_the_desktop_entry_is_valid(self):
        self.assertEqual(run("desktop-file-validate", self.installed("*.desktop")), "")

    def test_the_metainfo_is_valid_with_its_screenshots_and_without(self):
        plain = self.installed("*.metainfo.xml")
        run("appstreamcli", "validate", "--no-net", plain)

        text = plain.read_text().replace("<!--", "").replace("-->", "")
        pictures = re.findall(r"<image>[^<]*/([^/<]+)</image>", text)
        self.assertCountEqual(pictures, os.listdir(SOURCE / "data/screenshots"))
        published = self.write(plain.name, text.replace("<image>/", "<image>https://example.org/"))
        run("appstreamcli", "validate", "--no-net", published)

    def test_the_man_pages_are_valid_and_have_every_command(self):
        for page in "kyebox.6", "kyebox-tool.6":
            self.assertEqual(run("groff", "-ww", "-z", "-man", self.installed(page)), "")
        commands = re.findall(r"^  (\w+) ", run(self.installed("bin/kyebox-tool"), "--help"), re.M)
        page = self.installed("kyebox-tool.6").read_text()
        self.assertCountEqual(set(re.findall(r"^\.BI (\w+) ", page, re.M)), commands)

    def test_level_files_are_known_by_name_in_either_case(self):
        package = self.installed(f"packages/{APP_ID}.xml")
        self.write(f"share/mime/packages/{package.name}", package.read_text())
        env = {**os.environ, "XDG_DATA_HOME": str(self.home / "share")}
        run("update-mime-database", self.home / "share/mime", env=env)

        found = set()
        for extension in {path.suffix for path in SOURCE.glob("data/levels/*/template.*")}:
            for name in "set" + extension, "SET" + extension.upper():
                info = run("gio", "info", "-a", "standard::content-type", self.write(name, "1\n"),
                           env=env)
                found.add(info.split()[-1])
        self.assertEqual(found, self.listed_types("*.thumbnailer"))
        self.assertEqual(self.listed_types("*.desktop"), self.listed_types(f"{APP_ID}.xml"))

    def test_the_thumbnailer_draws_the_first_board(self):
        line = re.search(r"^Exec=\S+ (.*)", self.installed("*.thumbnailer").read_text(), re.M)[1]
        levels = self.write("a set.kye", file_text(level_text("One", "K*", *["5" * 28] * 8),
                                                   level_text("Two", "K*")))
        picture = self.home / "picture"
        fields = {"%s": "120", "%i": levels, "%o": picture}
        run(self.installed("bin/kyebox-tool"), *(fields.get(w, w) for w in shlex.split(line)))
        width, height, wall, floor = run(
            "identify", "-format", "%w %h %[fx:p{60,20}.r] %[fx:p{60,60}.r]", picture).split()
        self.assertEqual((width, height), ("120", "80"))
        self.assertLess(float(wall), float(floor) - 0.2)

    def test_the_window_matches_the_launcher(self):
        app = self.start()
        window = self.desktop.xdo("getactivewindow")
        wanted = re.search(r"StartupWMClass=(.*)", self.installed("*.desktop").read_text())[1]
        self.assertIn(f'"{wanted}"', self.desktop.run("xprop", "-id", window, "WM_CLASS"))
        app.wait_for("the icon",
                     lambda: "Icon (" in self.desktop.run("xprop", "-id", window, "_NET_WM_ICON"))

    def test_later_launches_open_windows_in_the_first_and_leave_its_work_alone(self):
        app = self.start("--new")
        app.see("Toolbox")
        app.drag((9, 9))
        app.window_box("Untitled (unsaved) – Kyebox")
        other = self.write("other.kye", file_text(level_text("Other", "K *")))
        run(app.program, other.as_uri(), env=app.env, timeout=20)
        app.see("Level 1 of 1: Other")
        run(app.program, "--new", env=app.env, timeout=20)
        app.window_box("Untitled – Kyebox")
        app.window_box("Untitled (unsaved) – Kyebox")


if __name__ == "__main__":
    unittest.main()
