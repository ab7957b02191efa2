"""kyebox-tool with the maze, whose status has a score."""
import unittest

from test_tool import ToolTest


def maze(*rows, notes=()):
    board = [f"{row:%<28}" for row in ["", *rows, *[""] * (30 - len(rows))]]
    return "".join(line.rstrip() + "\r\n" for line in [*board, *notes])


class Maze(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("MAP.TXT", maze(f"{'  C..o.':28}", notes=["Café", "Run!"]))

    def run_map(self, *arguments):
        return self.tool("run", "MAP.TXT", *arguments).stdout.splitlines()

    def test_list(self):
        self.assertEqual(self.tool("list", "MAP.TXT").stdout, "1\tCafé\tRun!\n")

    def test_check(self):
        self.assertEqual(self.tool("check", "MAP.TXT").stdout, "")
        self.write("bad.maze", maze("%C.%.", "", " "))
        lines = self.tool("check", "bad.maze").stdout.splitlines()
        self.assertRegex(lines[0], "^bad.maze:2: warning: .*out of reach")
        self.assertRegex(lines[1], "^bad.maze:4: warning: .*tunnel")

    def test_run(self):
        lines = self.run_map("--moves", "4" * 32)
        self.assertEqual(lines, ["%" * 28, f"{'   ..o.':26}C ", *["%" * 28] * 29,
                                 "tick=32 state=playing score=0 lives=3"])

    def test_rules(self):
        moves = ["--moves", "6" * 200]
        self.assertEqual(self.run_map(*moves)[-1], "tick=108 state=won score=80 lives=3")
        self.assertEqual(self.run_map(*moves, "--option", "rules=paccy")[-1],
                         "tick=98 state=won score=80 lives=3")

    def test_pictures(self):
        self.tool("map", "MAP.TXT", "-o", "map.pdf")
        self.tool("thumbnail", "MAP.TXT", "--size", "124", "-o", "small.png")
        self.assertTrue((self.folder / "map.pdf").read_bytes().startswith(b"%PDF"))
        self.assertEqual((self.folder / "small.png").read_bytes()[16:24],
                         (112).to_bytes(4, "big") + (124).to_bytes(4, "big"))


if __name__ == "__main__":
    unittest.main()
