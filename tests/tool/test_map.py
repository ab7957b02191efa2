"""kyebox-tool map, with its pages read back."""
import pathlib
import struct
import unittest

import pdf
from test_tool import ToolTest, level

LEVELS = pathlib.Path(__file__).resolve().parents[2] / "data/levels"
FIRST_STEPS = LEVELS / "kye/first-steps.kye"
STORY = LEVELS / "quest/story.quest"


class MapTest(ToolTest):
    def map(self, *arguments, source="a.kye", out="out.pdf"):
        self.tool("map", source, "-o", out, *arguments)
        return self.folder / out

    def pages(self, *arguments, **options):
        return pdf.pages(self.map(*arguments, **options))


class Maps(MapTest):
    def test_an_atlas_has_contents_and_then_each_level(self):
        contents, first, _, last = self.pages()
        self.assertIn("Contents An atlas of 3 levels for Kye 1 Café 2 2 7 3 3 1 4", contents)
        self.assertIn("Café Level 1 Hint Café", first)
        self.assertRegex(first, "Kye Diamond ?×1 Wall A Page 2 of 4")
        self.assertIn("27 28 29", first)
        self.assertRegex(last, "Blacky ?×1")

    def test_scenery_is_not_counted(self):
        self.write("a.kye", "1\r\n" + level("A", "K*eeebb"))
        page, = self.pages()
        self.assertRegex(page, r"Soft block(?! ?×)")
        self.assertRegex(page, "Block ?×2")

    def test_the_footer_lines_up_with_the_heading(self):
        words = pdf.words(self.map("--title", "Footer"), 2)
        self.assertAlmostEqual(words["Footer"].left, words["Café"].left, delta=0.5)

    def hint_height(self, hint, *arguments):
        self.write("a.kye", "1\r\n" + level("A", "K*").replace("Hint A", hint))
        printed = self.map(*arguments)
        page = ["Look" in text for text in pdf.pages(printed)].index(True) + 1
        word = pdf.words(printed, page)["Look"]
        return word.bottom - word.top

    def test_a_long_hint_stays_legible(self):
        self.assertGreater(self.hint_height("Look " + "around you " * 50),
                           0.8 * self.hint_height("Look"))

    def test_a_booklet_is_legible(self):
        ten_points = self.hint_height("Look")
        self.assertGreater(self.hint_height("Look", "--booklet", "--no-walkthroughs"),
                           0.75 * ten_points)

    def test_a_poster_hangs_in_the_middle(self):
        poster = self.map("--poster", "1x1", "--level", "2")
        words = pdf.words(poster)
        square = (words["29"].left - words["20"].left) / 9
        last_column = (words["29"].left + words["29"].right) / 2
        self.assertAlmostEqual(last_column - 14.5 * square, pdf.size(poster)[0] / 2, delta=1)

    def test_a_wide_plan_of_rooms_is_turned_on_an_upright_page(self):
        for orientation, is_turned in (("portrait", True), ("landscape", False)):
            word = pdf.words(self.map("--orientation", orientation, source=STORY), 2)["rooms"]
            self.assertEqual(word.bottom - word.top > word.right - word.left, is_turned)

    def test_our_typeface_is_the_only_bold(self):
        bold = {name for name in pdf.fonts(self.map()) if "Bold" in name}
        self.assertEqual(bold, {"Kyeville-Bold"})

    def test_a_file_name_is_made_into_a_title(self):
        for name, title in (("DEFAULT.KYE", "Default"), ("my_new-levels.kye", "My New Levels"),
                            ("McKye-2.kye", "McKye-2")):
            self.write(name, "1\r\n" + level("One", "K*"))
            self.assertEqual(pdf.info(self.map(source=name))["Title"], title)
        self.assertEqual(pdf.info(self.map("--title", "KYE-2"))["Title"], "KYE-2")

    def test_page_counts(self):
        for arguments, count in (("", 13), ("--per-page 2", 7), ("--per-page 4", 4),
                                 ("--per-page 6", 3), ("--level practice", 1), ("--range 3-7", 5),
                                 ("--range 3-7 --per-page 4", 2), ("--blank --per-page 2", 1)):
            with self.subTest(arguments):
                self.assertEqual(len(self.pages(*arguments.split(), source=FIRST_STEPS)), count)

    def test_a_story_has_a_page_of_joins_and_may_show_its_planes(self):
        names = [line.split("\t")[1] for line in self.tool("list", STORY).stdout.splitlines()]
        contents, joins, *rooms = self.pages(source=STORY)
        self.assertIn(f"1 {names[0]} 3 2 {names[1]} 4", contents)
        self.assertIn("How the rooms join", joins)
        for name, room in zip(names, rooms, strict=True):
            self.assertIn(name, joins)
            self.assertIn(name, room)
        picture, depth, collision = self.pages("--level", "3", "--planes", source=STORY)
        self.assertIn(f"{names[2]} Room 3", picture)
        self.assertRegex(depth, r"Depth .* Row \d+(?! ?×|\d)")
        self.assertRegex(collision, r"Collision .* Hot-spot 4(?! ?×)")

    def test_long_contents_run_on(self):
        self.write("b.kye", "200\r\n" + "".join(level(f"N{n}", "K*") for n in range(1, 201)))
        pages = self.pages("--per-page", "6", source="b.kye")
        self.assertEqual(len(pages), 2 + 34)
        self.assertIn("200 N200 36", pages[1])
        self.assertIn("N200 Level 200", pages[35])

    def test_no_page_is_a_bitmap(self):
        for arguments in ([], ["--black-and-white"], ["--blank"]):
            self.assertEqual(pdf.bitmaps(self.map(*arguments, source=FIRST_STEPS)), [])
            picture = self.map(*arguments, source=FIRST_STEPS, out="out.svg").read_text()
            self.assertIn("<path", picture)
            self.assertNotIn("<image", picture)

    def test_inks(self):
        self.assertTrue(pdf.has_colour(self.map("--blank")))
        self.assertFalse(pdf.has_colour(self.map("--blank", "--black-and-white")))

    def test_names_and_hints_can_be_left_off(self):
        self.assertNotIn("Hint", "".join(self.pages("--no-hints")))
        self.assertIn("Level 1 Hint Café", self.pages("--no-names")[1])
        self.assertNotIn("Café", "".join(self.pages("--no-names", "--no-hints")))

    def test_two_wide_boards_get_upright_paper(self):
        width, height = pdf.size(self.map("--per-page", "2"))
        self.assertLess(width, height)

    def test_design_paper_has_the_full_legend(self):
        page, = self.pages("--blank")
        for word in ("Name", "Hint", "Autorocky", "Timer", "Spike", "Design paper for Kye"):
            self.assertIn(word, page)
        self.assertNotIn("Café", page)

    def test_text_is_wrapped_and_never_markup(self):
        name = "<b>Ωμέγα</b> %s " + "слово " * 40 + "end"
        (self.folder / "b.kye").write_bytes(("1\r\n" + level(name, "K*")).encode())
        page, = self.pages(source="b.kye")
        self.assertEqual(page.count(name), 2)

    def test_paper(self):
        self.assertEqual(pdf.size(self.map()), (842, 595))
        self.assertEqual(pdf.size(self.map("--paper", "Letter", "--orientation", "portrait")),
                         (612, 792))
        self.assertEqual(pdf.size(self.map("--paper", "50x2000", "--per-page", "6")), (5669, 142))

    def test_a_png_is_one_page(self):
        first = self.map(out="out.png").read_bytes()
        self.assertEqual(struct.unpack(">II", first[16:24]), (2339, 1654))
        self.assertNotEqual(self.map("--page", "3", out="out.png").read_bytes(), first)

    def test_mistakes_are_named_and_write_nothing(self):
        for arguments, status, cause in (
                ("", 2, "-o"), ("-o x.gif", 2, ".pdf"), ("-o x.pdf --per-page 3", 2, "--per-page"),
                ("-o x.pdf --range 3-2", 2, "--range"), ("-o x.pdf --range 2-9", 1, "1 to 3"),
                ("-o x.pdf --paper 0x0", 2, "--paper"), ("-o x.pdf --level 9", 1, "no level"),
                ("-o x.pdf --orientation up", 2, "portrait"), ("-o x.pdf -l 1 --blank", 2, "one"),
                ("-o x.svg --range 1-2", 2, "--page"), ("-o none/x.pdf", 1, "could not write"),
                ("-o x.pdf --book --poster 2x2", 2, "--poster does not go with --book"),
                ("-o x.pdf --booklet --blank", 2, "--booklet"),
                ("-o x.pdf --author A", 2, "--book"),
                ("-o x.png --square 8", 2, "--board-only"), ("-o x.pdf --seconds 1", 2, "--book"),
                ("-o x.pdf --poster 0x2", 2, "3x2"), ("-o x.pdf --poster 11x1", 2, "1 to 10"),
                ("-o x.pdf --poster 2x2 --range 1-2", 2, "--range"),
                ("-o x.png --board-only --square 0", 2, "1 to 128"),
                ("-o x.png --board-only --paper a3", 2, "--paper"),
                ("-o x.pdf --walkthrough --per-page 2", 2, "--per-page")):
            with self.subTest(arguments):
                done = self.tool("map", "a.kye", *arguments.split(), status=status)
                self.assertIn(cause, done.stderr)
                self.assertEqual(list(self.folder.glob("x.*")), [])


if __name__ == "__main__":
    unittest.main()
