"""kyebox-tool's forms, which are a promise to scripts."""
import os
import pathlib
import subprocess
import tempfile
import unittest

TOOL = pathlib.Path(os.environ["KYEBOX_BUILD"]) / "src/tool/kyebox-tool"


def level(name, row):
    board = ["5" * 30, f"5{row:28}5", *["5" + " " * 28 + "5"] * 17, "5" * 30]
    return "".join(line + "\r\n" for line in [name, f"Hint {name}", "Done", *board])


class ToolTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.write("a.kye", "3\r\n" + level("Café", "K *") + level("7", "K*") + level("1", "KH*"))

    def write(self, name, text):
        (self.folder / name).write_bytes(text.encode("cp1252"))

    def tool(self, *arguments, status=0):
        done = subprocess.run([TOOL, *arguments], cwd=self.folder, capture_output=True,
                              encoding="utf-8", env={"LC_ALL": "C"})
        self.assertEqual(done.returncode, status, done.stderr)
        return done


class Inspecting(ToolTest):
    def test_list(self):
        self.assertEqual(self.tool("list", "a.kye").stdout,
                         "1\tCafé\tHint Café\n2\t7\tHint 7\n3\t1\tHint 1\n")

    def test_check(self):
        self.write("b.kye", "2\r\n" + level("B", "K*"))
        self.write("c.kye", "1\r\n" + level("C", "K\t*"))
        self.assertEqual(self.tool("check", "a.kye").stdout, "")
        self.assertRegex(self.tool("check", "b.kye").stdout, r"\Ab.kye:1: warning: .+\n\Z")
        self.assertRegex(self.tool("check", "c.kye", "b.kye", status=1).stdout,
                         r"\Ac.kye:6: error: .+\nb.kye:1: warning: .+\n\Z")

    def test_run(self):
        lines = self.tool("run", "a.kye", "--moves", "56666").stdout.splitlines()
        self.assertEqual(lines[1], f"5{'  K':28}5")
        self.assertEqual(lines[20:], ["tick=2 state=won lives=4"])

    def test_level_is_a_number_or_else_a_name(self):
        for wanted, row in [("1", "5K *"), ("7", "5K* "), ("3", "5KH*"), ("CAFÉ", "5K *")]:
            self.assertIn(row, self.tool("run", "a.kye", "--level", wanted).stdout)
        self.assertIn("no level", self.tool("run", "a.kye", "--level", "9", status=1).stderr)

    def test_unreadable(self):
        done = self.tool("list", "missing.kye", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("missing.kye:0: error:", done.stderr)

    def test_wrong_usage(self):
        for arguments in [[], ["dance"], ["list"], ["list", "a.kye", "a.kye"],
                          ["run", "a.kye", "--moves", "60"], ["run", "a.kye", "--seed", "-1"],
                          ["run", "a.kye", "--option", "speed=9"], ["run", "a.kye", "--loud"]]:
            self.assertTrue(self.tool(*arguments, status=2).stderr)


class JoiningAndSplitting(ToolTest):
    def test_split_then_join_gives_the_same_bytes(self):
        self.tool("split", "a.kye", "-o", "parts")
        parts = sorted(path.name for path in (self.folder / "parts").iterdir())
        self.assertEqual(parts, ["01-cafe.kye", "02-7.kye", "03-1.kye"])
        self.assertEqual(self.tool("check", "parts").stdout, "")
        self.tool("join", *(f"parts/{part}" for part in parts), "-o", "b.kye")
        self.assertEqual((self.folder / "b.kye").read_bytes(), (self.folder / "a.kye").read_bytes())

    def test_a_name_cannot_steer_a_file(self):
        self.write("b.kye", "1\r\n" + level("../../x", "K*"))
        self.tool("split", "b.kye", "-o", "parts")
        self.assertEqual([path.name for path in (self.folder / "parts").iterdir()], ["01-x.kye"])

    def test_nothing_is_written_if_a_file_is_unreadable(self):
        self.tool("join", "a.kye", "missing.kye", "-o", "b.kye", status=1)
        self.tool("join", "a.kye", status=2)
        self.assertFalse((self.folder / "b.kye").exists())


if __name__ == "__main__":
    unittest.main()
