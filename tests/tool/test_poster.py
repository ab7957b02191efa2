"""kyebox-tool map --poster and --board-only."""
import re
import struct
import unittest

import pdf
from test_map import FIRST_STEPS, STORY, MapTest


class Posters(MapTest):
    def test_each_sheet_says_where_it_goes(self):
        sheets = self.pages("--poster", "3x2", "--level", "2")
        places = [re.search(r"Row (\d), column (\d)", sheet).groups() for sheet in sheets]
        self.assertEqual(places, [(row, column) for row in "12" for column in "123"])
        self.assertEqual(["Cut along" in sheet for sheet in sheets], [False] + [True] * 5)

    def test_neighbours_repeat_a_strip(self):
        # The paper is such that the second sheet starts a whole number of points along.
        path = self.map("--poster", "2x1", "--paper", "137x200", "--orientation", "portrait",
                        source=FIRST_STEPS)
        inset, step = 34, 292

        def difference(shift):
            left = pdf.greys_in(path, 1, inset + step + 4 + shift, 100, 16, 360)
            right = pdf.greys_in(path, 2, inset + 4, 100, 16, 360)
            return sum(abs(a - b) for a, b in zip(left, right, strict=True))

        self.assertLess(5 * difference(0), min(difference(-3), difference(3)))

    def test_the_paper_is_turned_to_suit_the_board(self):
        self.assertEqual(pdf.size(self.map("--poster", "2x1")), (595, 842))
        self.assertEqual(pdf.size(self.map("--poster", "2x2")), (842, 595))


class Pictures(MapTest):
    def size(self, *arguments, **options):
        picture = self.map("--board-only", *arguments, out="out.png", **options).read_bytes()
        return struct.unpack(">II", picture[16:24])

    def test_a_square_has_exactly_so_many_pixels(self):
        self.assertEqual(self.size(), (30 * 32, 20 * 32))
        self.assertEqual(self.size("--square", "7", "--black-and-white"), (210, 140))
        self.assertEqual(self.size("--square", "3", source=STORY), (240, 150))

    def test_it_shows_the_level_that_is_named(self):
        pictures = {self.map("--board-only", "-l", n, out="out.png").read_bytes() for n in "13"}
        self.assertEqual(len(pictures), 2)

    def test_vectors_have_the_board_and_no_words(self):
        path = self.map("--board-only", "--square", "10")
        self.assertEqual((pdf.size(path), pdf.pages(path)), ((300, 200), [""]))
        self.assertTrue(pdf.has_colour(path))
        drawing = self.map("--board-only", "--square", "10", out="out.svg").read_text()
        self.assertRegex(drawing, 'width="300(px)?" height="200(px)?"')


if __name__ == "__main__":
    unittest.main()
