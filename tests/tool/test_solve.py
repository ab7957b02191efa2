"""kyebox-tool solve."""
import unittest

from test_tool import ToolTest, level

UNHURRIED = ("--seconds", "1000000", "--threads", "1")


def corridor(name, row):
    return level(name, row).replace("5" + " " * 28 + "5", "5" * 30)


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
        self.write("b.kye", "1\r\n" + corridor("Sealed", "*5K"))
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


class SolvingAll(ToolTest):
    def test_a_line_for_each_level(self):
        lines = self.tool("solve", "a.kye", "--all", *UNHURRIED).stdout.splitlines()
        self.assertEqual(lines[:2], ["1\twon\t66", "2\twon\t6"])
        self.assertRegex(lines[2], r"\A3\twon\t[1-9]+\Z")
        self.assertEqual(len(lines), 3)

    def test_it_goes_on_after_a_failure(self):
        self.write("b.kye", "2\r\n" + corridor("Sealed", "*5K") + level("Open", "K*"))
        self.assertEqual(self.tool("solve", "b.kye", "--all", *UNHURRIED, status=1).stdout,
                         "1\timpossible\t\n2\twon\t6\n")

    def test_unknown(self):
        self.assertEqual(self.tool("solve", "a.kye", "--all", "--seconds=1e-9", status=1).stdout,
                         "1\tunknown\t\n2\tunknown\t\n3\tunknown\t\n")

    def test_options_for_one_level_are_refused(self):
        for option in ["--level=1", "--untouched=3,1", "--output=win.replay"]:
            self.assertIn("--all", self.tool("solve", "a.kye", "--all", option, status=2).stderr)


class Untouched(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("b.kye", "2\r\n" + level("Open", "Kee*") + corridor("Shut", "Kee*"))

    def test_it_goes_round(self):
        moves = self.tool("solve", "b.kye", "--level", "1", "--untouched", "2,1",
                          "--untouched", "3,1", *UNHURRIED).stdout.strip()
        lines = self.tool("run", "b.kye", "--moves", moves).stdout.splitlines()
        self.assertEqual(lines[1][:5], "5 eeK")
        self.assertIn("state=won", lines[-1])

    def test_impossible(self):
        for square in ["3,1", "4,1"]:
            done = self.tool("solve", "b.kye", "--level", "2", "--untouched", square, *UNHURRIED,
                             status=1)
            self.assertEqual(done.stdout, "")
            self.assertIn("cannot be won with those squares", done.stderr)

    def test_bad_squares(self):
        for square, cause in [("30,1", "0,0 to 29,19"), ("2,-1", "off the board"),
                              ("9,9", "holds nothing"), ("0,0", "holds nothing"),
                              ("1,1", "holds nothing"), ("2", "X,Y"), ("2,1,0", "X,Y"),
                              ("a,b", "X,Y"), ("", "X,Y"), ("99999999999,1", "X,Y")]:
            self.assertIn(cause,
                          self.tool("solve", "b.kye", f"--untouched={square}", status=2).stderr)


class Reviewing(ToolTest):
    def test_one_level(self):
        self.write("b.kye", "2\r\n" + level("First", "K*") + corridor("Spare", "Ke*  b b"))
        lines = self.tool("review", "b.kye", "--level", "2", *UNHURRIED).stdout.splitlines()
        self.assertEqual(lines[:4], ["2. Spare",
                                     "  Win: 0:00.2, 2 moves, 0 pushes, 0 waits, 0 lives lost",
                                     "  Moves: 66", "  Route: 1,1 3,1"])
        self.assertRegex(lines[5], r"(?i)block: 6,1 8,1\Z")
        self.assertIn("Difficulty 1 of 5, by the solver’s estimate", lines[6])
        self.assertIn("median of three searches", lines[-1])

    def test_a_replay(self):
        self.write("b.kye", "2\r\n" + level("First", "K*") + corridor("Second", "K *"))
        self.tool("solve", "b.kye", "--level", "2", *UNHURRIED, "-o", "win.replay")
        replay = self.folder / "win.replay"
        replay.write_text(replay.read_text().replace("inputs=", "inputs=5*7 "))
        text = self.tool("review", "b.kye", "--route", "win.replay").stdout
        self.assertIn("2. Second\n  Win: 0:00.9, 2 moves, 0 pushes, 1 wait (0:00.7)", text)
        self.assertNotIn("First", text)
        self.tool("review", "b.kye", "--route", "win.replay", "--level", "1", status=2)

    def test_every_level(self):
        self.write("b.kye", "2\r\n" + corridor("Sealed", "*5K") + level("Open", "K*"))
        text = self.tool("review", "b.kye", *UNHURRIED, status=1).stdout
        self.assertIn("1. Sealed\n  This level cannot be won.\n2. Open\n  Win: ", text)
        self.assertIn("Never needed: none", text)


if __name__ == "__main__":
    unittest.main()
