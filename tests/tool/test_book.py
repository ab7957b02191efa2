"""kyebox-tool map --book, --booklet and --walkthrough, read back from the PDF."""
import re
import unittest

import pdf
from test_map import LEVELS, STORY, MapTest
from test_tool import level
from test_verify import SAMPLE

PLAYGROUND = LEVELS / "kye/playground.kye"


class Books(MapTest):
    def write_walled_in(self):
        shut = level("Shut", "K5*").replace("5" + " " * 28, "5" * 29, 1)
        self.write("b.kye", "2\r\n" + level("Easy", "K*") + shut)

    def test_the_outline_and_links_lead_where_they_say(self):
        path = self.map("--book", "--range", "2-5", source=PLAYGROUND)
        pages, structure = [None, *pdf.pages(path)], pdf.Structure(path)
        outline = structure.outline()
        self.assertEqual(list(outline), ["Cover", "Contents", "What the pieces do", "Levels",
                                         "Nudges", "Methods", "Walkthroughs"])
        for part in ("What the pieces do", "Nudges", "Methods"):
            self.assertEqual(structure.links(2)[part], outline[part][0])
            self.assertIn(part, pages[outline[part][0]])
        walkthroughs = dict(outline["Walkthroughs"][1])
        self.assertEqual(len(walkthroughs), 4)
        for name, page in outline["Levels"][1]:
            back = f"Back to page {page}"
            self.assertIn(name, pages[page])
            self.assertIn(name, pages[walkthroughs[name]])
            self.assertEqual(structure.links(2)[name], page)
            self.assertEqual(structure.links(page)[f"Walkthrough: page {walkthroughs[name]}"],
                             walkthroughs[name])
            self.assertEqual(structure.links(walkthroughs[name])[back], page)
            hints = re.findall(r"((?:Nudge|Method) (\d+): page (\d+))", pages[page])
            self.assertEqual(len(hints), 4)
            for text, number, target in hints:
                self.assertEqual(structure.links(page)[text], int(target))
                self.assertEqual(structure.links(int(target))[back], page)
                self.assertRegex(pages[int(target)], rf"\b{number} \D((?!Back to).)*{back}")

    def test_hints_are_shuffled_and_name_no_level(self):
        pages = self.pages("--book", "--no-walkthroughs", "--per-page", "1", "--range", "1-6",
                           source=PLAYGROUND)
        numbers = [int(number) for number in re.findall(r"Nudge (\d+):", " ".join(pages))]
        self.assertEqual(sorted(numbers), [1, 2, 3, 4, 5, 6])
        self.assertNotIn(1, [abs(a - b) for a, b in zip(numbers, numbers[1:])])
        self.assertNotIn("Slow Coach", pages[-2] + pages[-1])

    def test_the_title_and_author_stay_text(self):
        title, author = "Zoë's (big) \\ <b>%s", "A' page=9 \"B\""
        name = "x' uri='y) \\"
        self.write("b.kye", "1\r\n" + level(name, "K*"))
        path = self.map("--book", "--title", title, "--author", author, source="b.kye")
        info = pdf.info(path)
        self.assertEqual((info["Title"], info["Author"], info["Subject"]),
                         (title, author, "A book of 1 level for Kye"))
        self.assertIn(f"{title} A book of 1 level for Kye by {author}", pdf.pages(path)[0])
        self.assertEqual(pdf.Structure(path).outline()["Levels"], (4, [(name, 4)]))

    def test_only_the_pieces_in_use_are_explained(self):
        options = ("--book", "--no-walkthroughs", "--no-hints")
        self.assertIn("Blacky Swallows", self.pages(*options)[2])
        self.assertNotIn("Blacky", self.pages(*options, "--range", "1-2")[2])

    def test_hidden_names_are_nowhere(self):
        path = self.map("--book", "--no-names", "--level", "1", source=PLAYGROUND)
        self.assertNotIn("Slow Coach", str(pdf.pages(path)) + str(pdf.Structure(path).outline()))

    def test_a_story_has_its_rooms_and_their_joins(self):
        self.assertEqual(list(pdf.Structure(self.map("--book", source=STORY)).outline()),
                         ["Cover", "Contents", "How the rooms join", "Rooms", "Walkthroughs"])

    def test_a_booklet_folds_into_order(self):
        path = self.map("--booklet", "--no-walkthroughs", "--no-hints", "--per-page", "1")
        self.assertEqual((pdf.size(path), pdf.info(path)["Pages"]), ((842, 595), "4"))
        halves = [pdf.text_in(path, side, x, 0, 421, 595)
                  for side in range(1, 5) for x in (0, 421)]
        numbers = ["".join(re.findall(r"Page (\d) of 6", half)) for half in halves]
        self.assertEqual(numbers, ["", "", "2", "", "6", "3", "4", "5"])
        self.assertEqual((halves[0], halves[3]), ("", ""))
        self.assertIn("This book belongs to", halves[1])

    def test_a_book_goes_on_without_a_win(self):
        self.write_walled_in()
        done = self.tool("map", "b.kye", "--book", "-o", "out.pdf")
        self.assertIn("no win was found for level 2", done.stderr)
        outline = pdf.Structure(self.folder / "out.pdf").outline()
        self.assertEqual([name for name, _ in outline["Levels"][1]], ["Easy", "Shut"])
        self.assertEqual([name for name, _ in outline["Walkthroughs"][1]], ["Easy"])
        self.assertIn("Nudges", outline)

    def test_a_walkthrough_needs_a_win(self):
        self.write_walled_in()
        self.assertIn("Easy", self.pages("--walkthrough", source="b.kye")[0])
        done = self.tool("map", "b.kye", "-l", "2", "--walkthrough", "-o", "x.pdf", status=1)
        self.assertIn("--route", done.stderr)
        self.assertFalse((self.folder / "x.pdf").exists())

    def test_a_walkthrough_follows_a_replay(self):
        self.write("b.kye", "2\r\n" + level("Other", "K*") + level("Won", "K *"))
        self.write("won.replay", SAMPLE)
        page, = self.pages("--walkthrough", "--route", "won.replay", source="b.kye")
        self.assertIn("Won", page)
        done = self.tool("map", "b.kye", "--walkthrough", "--route", "won.replay", "-l", "1",
                         "-o", "x.pdf", status=1)
        self.assertIn("wins level 2", done.stderr)


if __name__ == "__main__":
    unittest.main()
