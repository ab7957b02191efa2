"""Printing, exporting and copying maps, through the real dialogs."""
import pathlib
import struct
import subprocess
import sys
import time
import unittest

from app import WindowTest, level_text

sys.path.append(str(pathlib.Path(__file__).parents[1] / "tool"))
import pdf  # noqa: E402

LEVELS = [level_text(name, "K*", hint=f"About {name}.") for name in ("Ash", "Beech", "Cedar")]
MANY_LEVELS = [level_text(f"N{n}", "K*", *["e" * 28] * 17) for n in range(3000)]
MAIN = "set.kye – Kyebox"


class Printing(WindowTest):
    def setUp(self):
        super().setUp()
        self.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n")

    def open_export(self, app):
        app.activate("export-map")
        app.see_window("Export Map")

    def export(self, app, name):
        app.keys("alt+e")
        app.choose_file("Save Map", self.home / name)
        return self.home / name

    def print_to_file(self):
        printed = self.home / "printed.pdf"
        self.set_settings(print_settings="{'printer': <'Print to File'>, "
                                         f"'output-uri': <'{printed.as_uri()}'>}}")
        return printed

    def start_printing(self, app):
        app.keys("alt+p")
        app.see_window("Print")
        time.sleep(1)  # GTK looks for the printer after it has shown the dialog
        app.keys("alt+p")

    def test_a_book_is_printed_upright_and_leaves_the_page_setup_alone(self):
        printed = self.print_to_file()
        app = self.start_with(*LEVELS)
        app.keys("ctrl+p")
        app.see_window("Print Maps")
        app.keys("alt+k", "alt+a")
        app.type("Nobody")
        self.start_printing(app)
        app.see_window(MAIN)
        app.wait_for("the file", lambda: printed.exists() and b"%%EOF" in printed.read_bytes())
        self.assertEqual(pdf.size(printed), (595, 842))
        self.assertIn("Nobody", pdf.pages(printed)[0])
        self.open_export(app)
        app.see("A4, portrait")
        app.keys("alt+m")
        app.see("A4, landscape")

    def test_a_long_print_can_be_cancelled(self):
        printed = self.print_to_file()
        app = self.start_with(*MANY_LEVELS)
        app.keys("ctrl+p")
        app.see_window("Print Maps")
        app.keys("alt+w")
        self.start_printing(app)
        app.see("Progress")
        app.keys("Escape")
        app.see_no("Progress")
        app.keys("Escape")
        app.see_window(MAIN)
        self.assertFalse(printed.exists())

    def test_prints_an_atlas(self):
        printed = self.print_to_file()
        app = self.start_with(*LEVELS)
        app.keys("ctrl+p")
        app.see_window("Print Maps")
        app.keys("alt+w")
        app.see("Page 1 of 4")
        app.keys("Next")
        app.see("Page 2 of 4")
        for key, window in (("alt+v", "Print Maps"), ("alt+p", MAIN)):
            app.keys("alt+p")
            app.see_window("Print")
            time.sleep(1)  # GTK looks for the printer after it has shown the dialog
            app.keys(key)
            app.see_window(window)
        app.wait_for("the file", lambda: printed.exists() and b"%%EOF" in printed.read_bytes())
        pages = pdf.pages(printed)
        self.assertEqual(len(pages), 4)
        self.assertIn("Beech Level 2 About Beech.", pages[2])
        self.assertEqual(pdf.bitmaps(printed), [])
        self.assertEqual(pdf.size(printed), (842, 595))

    def test_exports_and_remembers_the_options(self):
        app = self.start_with(*LEVELS)
        self.open_export(app)
        app.keys("alt+2", "alt+n", "alt+b", "alt+r")
        app.see("Page 1 of 3")
        app.keys(*["Tab"] * 10, "2", "Tab")
        app.see("Page 1 of 1")
        app.keys("alt+w")  # greys the number that has the focus
        app.see("Page 1 of 3")
        time.sleep(1)  # for the text cursor to blink
        app.keys("alt+r")
        exported = self.export(app, "out.pdf")
        app.see_window(MAIN)
        page, = pdf.pages(exported)
        self.assertRegex(page, "^Level 2 About Beech.* Level 3 About Cedar")
        self.assertFalse(pdf.has_colour(exported))
        self.assertEqual(pdf.size(exported), (595, 842))
        app.quit()

        app = self.start_with(*LEVELS)
        for name, start in (("out.svg", b"<?xml"), ("out.png", b"\x89PNG")):
            self.open_export(app)
            app.see("Page 1 of 1")
            app.keys("alt+w")
            app.see("Page 1 of 3")
            app.keys("alt+r")
            exported = self.export(app, name)
            app.see_window(MAIN)
            self.assertTrue(exported.read_bytes().startswith(start))

    def test_each_kind_has_its_own_choices(self):
        app = self.start_with(*LEVELS)
        self.open_export(app)
        app.click("Poster")
        app.see("Page 1 of 4")
        app.see_no("A range")
        app.click("Picture")
        app.see("960 × 640 pixels")
        app.see_no("Sheets across:")
        app.click("Book")
        app.see("No win is known for 3 levels.")
        app.keys("alt+y")
        app.see_no("No win is known for 3 levels.")
        app.keys("alt+t")
        app.type("Trees & <b>")
        exported = self.export(app, "out.pdf")
        app.see_window(MAIN)
        pages = pdf.pages(exported)
        self.assertIn("Trees & <b>", pages[0])
        self.assertIn("Walkthroughs", " ".join(pages))
        self.assertEqual(pdf.size(exported), (595, 842))

    def test_a_walkthrough_is_searched_for(self):
        app = self.start_with(LEVELS[0], level_text("Shut", "K5*", "555"))
        self.open_export(app)
        app.keys("alt+l")
        exported = self.export(app, "out.pdf")
        app.see_window(MAIN)
        self.assertRegex(pdf.pages(exported)[0], "Ash.*diamond")
        self.open_export(app)
        app.keys("alt+w")
        app.see("No win is known for 1 level.")

    def paste(self, target):
        return subprocess.run(["xclip", "-o", "-selection", "clipboard", "-t", target], timeout=60,
                              env=self.desktop.env, capture_output=True).stdout

    def see_copied_picture(self, app, *size):
        app.wait_for(f"a picture of {size}",
                     lambda: self.paste("image/png")[16:24] == struct.pack(">II", *size))

    def test_copy_offers_a_picture(self):
        app = self.start_with(level_text("A", "K*", "r7"))
        app.keys("ctrl+c")
        self.see_copied_picture(app, 960, 640)
        app.keys("ctrl+e")
        app.see_window("set.kye.*")
        app.see("Pencil")
        app.keys("m")
        app.drag((1, 2), (2, 2))
        app.keys("ctrl+c")
        self.see_copied_picture(app, 64, 32)
        self.assertEqual(self.paste("UTF8_STRING").strip(), b"r7")

    def test_page_setup_is_remembered(self):
        app = self.start_with(*LEVELS)
        app.activate("page-setup")
        app.see_window("Page Setup")
        app.click("Portrait")
        app.click("Apply")
        app.see_window(MAIN)
        app.quit()

        app = self.start_with(*LEVELS)
        self.open_export(app)
        app.see("A4, portrait")
        exported = self.export(app, "out.pdf")
        app.see_window(MAIN)
        self.assertEqual(pdf.size(exported), (595, 842))

    def test_page_setup_keeps_an_orientation_that_is_left_alone(self):
        app = self.start_with(*LEVELS)
        self.open_export(app)
        app.click("Page Setup…")
        app.see_window("Page Setup")
        app.click("Apply")
        app.see_window("Export Map")
        exported = self.export(app, "out.pdf")
        app.see_window(MAIN)
        self.assertEqual(pdf.size(exported), (842, 595))

    def test_a_name_without_a_format_is_offered_again_with_one(self):
        app = self.start_with(*LEVELS)
        self.open_export(app)
        self.export(app, "plan.jpg")
        time.sleep(1)  # for one chooser to give way to the next
        app.see_window("Save Map")
        app.keys("Return")
        app.see_window(MAIN)
        self.assertEqual([path.name for path in self.home.glob("plan*")], ["plan.jpg.pdf"])

    def test_a_long_export_can_be_cancelled(self):
        self.set_settings(map_levels="'all'")
        app = self.start_with(*MANY_LEVELS)
        self.open_export(app)
        exported = self.export(app, "out.pdf")
        app.see("Progress")
        app.keys("Escape")
        app.see_no("Progress")
        app.keys("Escape")
        app.see_window(MAIN)
        self.assertFalse(exported.exists())

    def test_play_waits(self):
        app = self.start_with(level_text("Clock", "K*", "5" * 28, "r" + " " * 20 + "b"))
        app.keys("ctrl+r", "ctrl+p")
        app.see_window("Print Maps")
        time.sleep(2.5)
        app.keys("Escape")
        app.see_window(MAIN)
        app.keys("p")
        app.point_at(21, 3)
        time.sleep(0.3)
        self.assertIsNone(app.find("Slider, heading right"))
        app.keys("p")
        app.see("Slider, heading right")


if __name__ == "__main__":
    unittest.main()
