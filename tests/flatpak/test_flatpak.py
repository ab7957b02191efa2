"""Kyebox inside its sandbox. Run by ./run flatpak test."""
import configparser
import os
import pathlib
import shutil
import time
import unittest
import zipfile

import pdf
from app import APP_ID, file_text, level_text
from release import BUILT, MARK, Release
from sandbox import SandboxTest, WaylandDesktop
from speaker import Speaker, peak, strength

MINE = file_text(level_text("Mine", "K*", hint="About mine."))
DIAMOND_HERTZ, PUSH_HERTZ = 880, 190


class OnEitherDisplay:
    def open(self, path):
        app = self.start()
        app.keys("ctrl+o")
        app.choose_file("Open Levels", path)
        app.see_window(f"{path.name} – Kyebox")
        return app

    def test_a_file_opens_and_is_won(self):
        app = self.open(self.write("mine.kye", MINE))
        app.keys("Right")
        app.see_card("You won “Mine”!")

    def test_a_folder_opens(self):
        for number in 1, 2:
            self.write(f"pack/{number}.kye", file_text(level_text(f"Part {number}", "K*")))
        app = self.start()
        app.keys("ctrl+shift+o")
        app.choose_folder("Open Folder", self.home / "pack")
        app.see("Level 1 of 2: Part 1")

    def test_a_zip_opens(self):
        with zipfile.ZipFile(self.home / "pack.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for number in 1, 2:
                archive.writestr(f"{number}.kye", file_text(level_text(f"Part {number}", "K*")))
        app = self.start()
        app.keys("ctrl+o")
        app.choose_file("Open Levels", self.home / "pack.zip")
        app.see("Level 1 of 2: Part 1")


class Wayland(OnEitherDisplay, SandboxTest):
    desktop_type = WaylandDesktop

    def test_the_sandbox_has_wayland_and_no_x11(self):
        self.assertEqual(self.inside("sh", "-c", 'echo "$WAYLAND_DISPLAY,$DISPLAY"'),
                         "wayland-0,\n")


class X11(OnEitherDisplay, SandboxTest):
    def edit(self, app, shortcut):
        app.keys(shortcut)
        app.window_box("Toolbox")
        time.sleep(0.5)  # for the windows to find their places
        app.see_window(".* – Kyebox")

    def rename_level(self, app, name):
        app.keys("F2")
        app.see_window("Level Info")
        app.enter(name)
        app.see_window(r".*\(unsaved\).*")

    def test_the_launcher_opens_a_window(self):
        app = self.start()
        app.see(r"0 of \d+ levels won")
        self.assertIn(f'"{APP_ID}"', self.desktop.active_program())
        self.assertIn(APP_ID, self.desktop.run("flatpak", "ps", "--columns=application"))
        app.quit()

    def test_the_launcher_passes_on_a_file_of_our_type(self):
        path = self.write("MY SET.KYE", MINE)
        kind = self.desktop.run("gio", "info", "-a", "standard::content-type", path).split()[-1]
        self.assertIn(f"{APP_ID}.desktop", self.desktop.run("gio", "mime", kind))
        self.start(path).see("Level 1 of 1: Mine")

    def test_has_no_network_and_no_home_folder(self):
        metadata = configparser.ConfigParser()
        metadata.read_string(self.desktop.run("flatpak", "info", "--show-metadata", APP_ID))
        self.assertEqual(metadata.sections(), ["Application", "Context"])
        granted = {key: set(value.split(";")) - {""} for key, value in metadata["Context"].items()}
        granted["sockets"].discard("x11")  # which some versions list beside fallback-x11
        self.assertEqual(granted, {"shared": {"ipc"}, "devices": {"dri", "input"},
                                   "sockets": {"wayland", "fallback-x11", "pulseaudio"}})

        self.write("private.kye", MINE)
        self.assertEqual(self.inside("ls", "-A", self.home).split(), [".var"])
        self.assertNotEqual(self.inside("readlink", "/proc/self/ns/net").strip(),
                            os.readlink("/proc/self/ns/net"))

    def test_opens_and_saves_atomically(self):
        path = self.write("levels/mine.kye", MINE)
        path.chmod(0o640)
        app = self.open(path)
        self.edit(app, "ctrl+e")
        for name in "Once", "Twice":
            before = path.read_bytes()
            with path.open("rb") as old_file:
                self.rename_level(app, name)
                app.keys("ctrl+s")
                app.see_window("mine.kye – Kyebox")
                self.assertEqual(old_file.read(), before)  # so it was replaced, not written over
            self.assertEqual(path.read_bytes().decode(), MINE.replace("Mine", name))
            self.assertEqual(os.listdir(path.parent), ["mine.kye"])
            self.assertEqual(path.stat().st_mode & 0o777, 0o640)

    def test_saves_a_new_file(self):
        path = self.home / "new.kye"
        app = self.start()
        app.keys("ctrl+n")
        app.see_window("A new level for which game.")
        self.edit(app, "Return")
        self.rename_level(app, "Fresh")
        app.keys("ctrl+s")
        app.choose_file("Save Levels", path)
        app.see_window("new.kye – Kyebox")
        app.quit()
        self.start(path).see("Level 1 of 1: Fresh")

    def test_save_as_with_only_a_name_makes_a_real_file(self):
        app = self.open(self.write("mine.kye", MINE))
        app.keys("ctrl+shift+s")
        app.choose_file("Save Levels", "copy.kye")
        app.see_window("copy.kye – Kyebox")
        self.assertEqual(pathlib.Path(self.desktop.folder, "copy.kye").read_bytes().decode(), MINE)

    def test_recent_files_reopen_after_a_restart(self):
        self.open(self.write("mine.kye", MINE)).quit()
        self.desktop.restart_document_portal()
        app = self.start(self.write("other/mine.kye", file_text(level_text("Other", "K*"))))
        app.see("Level 1 of 1: Other")
        app.keys("alt+f", "r")
        app.see("mine.kye", "menu item")
        self.assertIsNone(app.find(r"mine.kye \(in .*"))  # the portal's folders mean nothing
        app.keys("Down", "Return")
        app.see("Level 1 of 1: Mine")

    def test_a_map_prints(self):
        printed = self.home / "printed.pdf"
        self.write(f".var/app/{APP_ID}/config/glib-2.0/settings/keyfile",
                   "[io/github/kyebox/Kyebox]\nprint-settings={'printer': <'Print to File'>, "
                   f"'output-uri': <'{printed.as_uri()}'>}}\n")
        app = self.start(self.write("mine.kye", MINE))
        app.keys("ctrl+p")
        app.see_window("Print Maps")
        app.keys("alt+p")
        app.see_window("Print")
        self.assertIn("xdg-desktop-portal", self.desktop.active_program())
        time.sleep(1)  # GTK looks for the printer after it has shown the dialog
        app.keys("alt+p")
        app.see_window("mine.kye – Kyebox")
        app.wait_for("the file", lambda: printed.exists() and b"%%EOF" in printed.read_bytes())
        page, = pdf.pages(printed)
        self.assertRegex(page, "Mine.*About mine")

    def test_a_map_exports(self):
        exported = self.home / "map.pdf"
        app = self.start(self.write("mine.kye", MINE))
        app.activate("export-map")
        app.see_window("Export Map")
        app.keys("alt+e")
        app.choose_file("Save Map", exported)
        app.see_window("mine.kye – Kyebox")
        page, = pdf.pages(exported)
        self.assertRegex(page, "Mine.*About mine")

    def test_a_sound_plays(self):
        speaker = Speaker(self.desktop, self.home)
        self.addCleanup(speaker.close)
        app = self.start_with(level_text("Row", "K**"))
        app.see("Diamonds left: 2")
        self.assertEqual(peak(speaker.listen()), 0)
        app.keys("Right")
        samples = speaker.listen(1.5)
        self.assertGreater(peak(samples), 500)
        self.assertGreater(strength(samples, DIAMOND_HERTZ), 10 * strength(samples, PUSH_HERTZ))

    def test_help_opens(self):
        app = self.start_with(level_text("Row", "K**"))
        app.keys("F1")
        app.see_window("Kyebox Help")
        app.see("Intro", "group")


class Installed(SandboxTest):
    def test_the_bundle_brought_its_runtime_to_an_ordinary_user(self):
        self.assertNotEqual(os.getuid(), 0)
        self.assertIn("/runtimes.flatpakrepo", self.release.served)
        self.assertIn("VERSION_CODENAME=trixie", self.inside("cat", "/usr/lib/os-release"))

    def test_the_translations_are_in_the_bundle(self):
        self.assertIn("Ein neues Level", self.inside(
            "sh", "-c", "ln -s /usr/lib/locale/C.utf8 /tmp/de_DE.UTF-8 && "
            "LOCPATH=/tmp LANG=de_DE.UTF-8 kyebox --help"))

    def test_a_desktop_knows_the_bundle_for_one(self):
        self.assertIn("application/vnd.flatpak\n", self.desktop.run(
            "gio", "info", "-a", "standard::content-type", self.release.bundle))

    def test_an_update_keeps_the_users_data(self):
        app = self.start_with(level_text("One", "K*"), level_text("Two", "K *"))
        app.keys("Right")
        app.see_card("You won “One”!")
        app.keys("Return")
        app.see("Level 2 of 2: Two")
        app.quit()

        self.release.publish_signed("maker", news="better")
        said = self.release.update()
        self.assertEqual(self.release.installed_news(), "better", said)
        self.assertRegex(" ".join(self.release.served), r"/deltas/\S+-\S+/superblock")

        app = self.start(self.home / "set.kye")
        app.see("Level 2 of 2: Two")
        app.keys("ctrl+l")
        app.see("✓ Won in .*")

    def test_an_update_signed_by_another_is_refused(self):
        self.release.make_key("stranger")
        self.release.publish_signed("stranger", news="worse")
        self.release.update()
        self.assertNotEqual(self.release.installed_news(), "worse")
        self.assertIn("public key not found", self.release.attempt(
            "flatpak", "remote-ls", "--user", "kyebox-origin").stdout)

    def test_a_signed_repository_takes_no_unsigned_release(self):
        done = self.release.attempt(*self.release.bundle_command())
        self.assertIn("is signed", done.stdout)
        self.assertEqual(done.returncode, 1)


class Bundling(unittest.TestCase):
    def setUp(self):
        self.release = Release()
        self.addCleanup(self.release.close)

    def test_what_the_stand_in_built_is_marked_and_needs_the_stand_in(self):
        self.assertIn("takes no updates", self.release.run(*self.release.bundle_command()))
        self.assertCountEqual(os.listdir(self.release.site), [
            f"Kyebox{MARK}.flatpak", f"repository{MARK}", "runtimes.flatpakrepo"])
        self.assertRegex(self.release.bundle.read_bytes(), rb"\nruntime=[\w./]+/stand-in\n")

    def test_an_unsigned_repository_gives_updates_too(self):
        self.release.publish(f"--url={self.release.url}")
        self.release.install("--no-deps")
        self.release.publish(news="better")
        self.release.run("flatpak", "update", "--user", "--assumeyes", "--no-deps", APP_ID)
        self.assertEqual(self.release.installed_news(), "better")

    def test_the_next_bundle_installs_over_one_that_has_no_address(self):
        for news in "good", "better":
            self.release.publish(news=news)
            self.release.install("--no-deps")
            self.assertEqual(self.release.installed_news(), news)

    def test_bad_options_are_refused(self):
        other = shutil.copytree(BUILT, self.release.folder / "other", symlinks=True)
        (other / "metadata").write_text("[Application]\nruntime=org.gnome.Platform/x86_64/3\n")
        for option, complaint in [("--url=levels", "is not an https"),
                                  ("--gpg-key=missing", "no secret key"),
                                  (f"--built={self.release.site}", "no finished build"),
                                  (f"--built={other}", "was not built on"),
                                  ("--sign", "--gpg-key=ID")]:
            done = self.release.attempt(*self.release.bundle_command(option))
            self.assertIn(complaint, done.stdout)
            self.assertNotEqual(done.returncode, 0)
            self.assertEqual(os.listdir(self.release.site), ["runtimes.flatpakrepo"])


if __name__ == "__main__":
    unittest.main()
