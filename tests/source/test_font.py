"""The committed font is what its source builds, and has every character that we show."""
import pathlib
import re
import subprocess
import sys
import tempfile
import unittest

from fontTools.ttLib import TTFont

ROOT = pathlib.Path(__file__).resolve().parents[2]
FONT = ROOT / "data/fonts/Kyeville.ttf"

# GTK's own translations, which name the keys in menus, may use these too.
TYPOGRAPHY = "‘’‚“”„‹›«»–—…×←↑→↓\u00a0\u202f¡¿ÀÂÆÇÈÉÊËÎÏÔŒÙÛÜŸÁÍÑÓÚÄÖẞàâæçèéêëîïôœùûüÿáíñóúäöß"


def unescape(text):
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda match: chr(int(match[1], 16)), text)


class Typeface(unittest.TestCase):
    def assert_covers(self, text, where):
        covered = set(map(chr, TTFont(FONT).getBestCmap()))
        self.assertEqual(set(text) - covered - set("\n\t"), set(), where)

    def test_the_font_is_what_its_source_builds(self):
        with tempfile.NamedTemporaryFile() as built:
            subprocess.run([sys.executable, "-B", FONT.with_name("build.py"), built.name],
                           check=True)
            self.assertTrue(built.read() == FONT.read_bytes(), "run data/fonts/build.py")

    def test_it_covers_our_languages(self):
        self.assert_covers(TYPOGRAPHY + "".join(map(chr, range(32, 127))), "typography")

    def test_it_covers_our_strings_and_their_translations(self):
        for pattern in "po/*.po", "help/*/*.txt", "data/ui/*.ui", "src/**/*.[ch]":
            text = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob(pattern))
            self.assertTrue(text, pattern)
            self.assert_covers(unescape(text), pattern)


if __name__ == "__main__":
    unittest.main()
