"""kyebox-tool with Bombz, whose sets are folders and whose rules have an option."""
import unittest

from test_tool import ToolTest


def level(row, title, seconds=2):
    return "".join(line + "\n" for line in [f"{row:20}", *[" " * 20] * 14,
                                            str(seconds), "PASSWORD", title])


class Bombz(ToolTest):
    def setUp(self):
        super().setUp()
        (self.folder / "set").mkdir()
        self.write("set/01", level("SDO", "FIRST LIGHT") + "Run!\n")
        self.write("set/02.BOMBZ", level("S", "Café"))

    def status(self, *arguments):
        return self.tool("run", "set", *arguments).stdout.splitlines()[-1]

    def test_list(self):
        self.assertEqual(self.tool("list", "set").stdout, "1\tFirst Light\tRun!\n2\tCafé\t\n")

    def test_check(self):
        self.write("set/03", level("SDO?", "Odd", seconds=0))
        lines = self.tool("check", "set").stdout.splitlines()
        self.assertEqual([line.split(" ")[:2] for line in lines],
                         [["set/03:1:", "warning:"], ["set/03:16:", "warning:"]])

    def test_run(self):
        lines = self.tool("run", "set", "--moves", "6" * 9).stdout.splitlines()
        self.assertEqual(lines, [f"{' S0':20}", *[" " * 20] * 14, "tick=9 state=playing match=0"])

    def test_difficulty(self):
        waiting = ["--level", "2", "--moves", "5" * 120]
        self.assertEqual(self.status(*waiting), "tick=120 state=playing match=0")
        self.assertEqual(self.status(*waiting, "--option", "difficulty=difficult"),
                         "tick=100 state=lost match=0")
        self.assertIn("easy, medium, difficult",
                      self.tool("run", "set", "--option", "difficulty=hard", status=2).stderr)

    def test_split_keeps_every_byte(self):
        self.tool("split", "set", "-o", "out")
        self.assertEqual((self.folder / "out/02-cafe.bombz").read_bytes(),
                         (self.folder / "set/02.BOMBZ").read_bytes())

    def test_levels_cannot_be_joined(self):
        self.assertIn("folder", self.tool("join", "set", "-o", "all", status=1).stderr)
        self.assertIn("Kye", self.tool("join", "set/01", "a.kye", "-o", "all", status=1).stderr)
        self.assertFalse((self.folder / "all").exists())

    def test_pictures(self):
        self.tool("map", "set", "-o", "atlas.pdf")
        self.tool("thumbnail", "set/01", "--size", "80", "-o", "small.png")
        self.assertTrue((self.folder / "atlas.pdf").read_bytes().startswith(b"%PDF"))
        self.assertEqual((self.folder / "small.png").read_bytes()[16:24],
                         (80).to_bytes(4, "big") + (60).to_bytes(4, "big"))


if __name__ == "__main__":
    unittest.main()
