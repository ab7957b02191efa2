"""Kyebox inside its sandbox. Run by ./run flatpak test."""
import configparser
import os
import pathlib
import time
import unittest

import pdf
from app import APP_ID, file_text, level_text
from sandbox import SandboxTest
from speaker import Speaker, peak, strength

MINE = file_text(level_text("Mine", "K*", hint="About mine."))
DIAMOND_HERTZ, PUSH_HERTZ = 880, 190


class Flatpak(SandboxTest):
    def open(self, path):
        app = self.start()
        app.keys("ctrl+o")
        app.choose_file("Open Levels", path)
        app.see_window(f"{path.name} – Kyebox")
        return app

    def edit(self, app, shortcut):
        app.keys(shortcut)
        app.window_box("Toolbox")
        time.sleep(0.5)  # for the windows to find their places
        app.see_window(".* – Kyebox")

    def rename_level(self, app, name):
        app.keys("F2")
        app.see_window("Level Name")
        app.enter(name)
        app.see_window(r".*\(unsaved\).*")

    def test_the_launcher_opens_a_window(self):
        app = self.start()
        app.see(r"Level 1 of \d+: .*")
        self.assertIn(f'"{APP_ID}"', app.window_class())
        self.assertIn(APP_ID, self.desktop.run("flatpak", "ps", "--columns=application"))
        app.quit()

    def test_the_launcher_passes_on_a_file_of_our_type(self):
        path = self.write("MY SET.KYE", MINE)
        kind = self.desktop.run("gio", "info", "-a", "standard::content-type", path).split()[-1]
        self.assertIn(f"{APP_ID}.desktop", self.desktop.run("gio", "mime", kind))
        self.start(path).see("Level 1 of 1: Mine")

    def test_has_no_network_and_no_home_folder(self):
        metadata = configparser.ConfigParser()
        metadata.read_string(self.desktop.run("flatpak", "info", "--show-permissions", APP_ID))
        self.assertEqual(metadata.sections(), ["Context"])
        granted = {key: set(value.split(";")) - {""} for key, value in metadata["Context"].items()}
        granted["sockets"].discard("x11")  # which some versions list beside fallback-x11
        self.assertEqual(granted, {"shared": {"ipc"}, "devices": {"input"},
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
        self.assertIn("xdg-desktop-portal", app.window_class())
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


if __name__ == "__main__":
    unittest.main()
