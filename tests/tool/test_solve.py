"""kyebox-tool solve."""
import unittest

from test_tool import ToolTest, level

UNHURRIED = ("--seconds", "1000000", "--threads", "1")


class Solving(ToolTest):
    def test_moves_win_when_run(self):
        setup = ("--level", "1", "--seed", "7")
        self.write("b.kye", "1\r\n" + level("Beasts", "K  b  T  *  E  *"))
        lines = self.tool("solve", "b.kye", *setup, *UNHURRIED).stdout.splitlines()
        self.assertEqual(len(lines), 1)
        self.assertIn("state=won", self.tool("run", "b.kye", *setup, "--moves", lines[0]).stdout)

    def test_replay_verifies_and_is_helped(self):
        done = self.tool("solve", "a.kye", "--level", "7", *UNHURRIED, "-o", "win.replay")
        self.assertEqual(done.stdout, "6\n")
        self.assertEqual(self.tool("verify", "a.kye", "win.replay").stdout,
                         "win.replay: level=2 ticks=1 state=won\n")
        self.assertIn("helped=true", (self.folder / "win.replay").read_text())

    def test_moves_are_printed_even_if_the_replay_cannot_be_written(self):
        done = self.tool("solve", "a.kye", *UNHURRIED, "-o", "a.kye/win.replay", status=1)
        self.assertEqual(done.stdout, "66\n")
        self.assertIn("could not write", done.stderr)

    def test_impossible(self):
        sealed = level("Sealed", "*5K").replace("5" + " " * 28 + "5", "5" * 30, 1)
        self.write("b.kye", "1\r\n" + sealed)
        done = self.tool("solve", "b.kye", *UNHURRIED, "-o", "win.replay", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("cannot be won", done.stderr)
        self.assertFalse((self.folder / "win.replay").exists())

    def test_running_out_of_time_is_not_impossible(self):
        done = self.tool("solve", "a.kye", "--seconds", "1e-9", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("may still be one", done.stderr)

    def test_least_memory_on_many_threads(self):
        done = self.tool("solve", "a.kye", "--seconds", "1000000", "--threads", "64",
                         "--memory", "2")
        self.assertEqual(done.stdout, "66\n")

    def test_wrong_usage(self):
        for option in ["--seconds=0", "--seconds=nan", "--seconds=2s", "--seconds=", "--threads=0",
                       "--threads=-1", "--memory=0", "--memory=lots"]:
            self.assertIn(option.split("=")[0],
                          self.tool("solve", "a.kye", option, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
