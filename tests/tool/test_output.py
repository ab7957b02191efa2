"""What -o may replace, and where else it can write."""
import os
import pathlib
import subprocess
import unittest
import zipfile

from test_tool import TOOL, ToolTest, level

STORY = pathlib.Path(__file__).parents[2] / "data/levels/quest/story.quest"
MAKERS = [["solve", "a.kye"], ["thumbnail", "a.kye"], ["map", "a.kye"]]


def quest(name, flags):
    planes = "".join(f"{plane}\n" + (cell * 80 + "\n") * 50
                     for plane, cell in [("colour", "2"), ("depth", "."), ("collision", ".")])
    actions = "".join(f"on enter set {name}{number}\n" for number in range(flags))
    return f"{STORY.read_text().splitlines()[0]}\nroom {name}\n{actions}{planes}"


class Output(ToolTest):
    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def assert_refused(self, cause, *arguments):
        before = self.files()
        done = self.tool(*arguments, status=1)
        self.assertIn(cause, done.stderr)
        self.assertEqual(self.files(), before)

    def test_no_picture_or_replay_replaces_levels(self):
        (self.folder / "link.png").symlink_to("a.kye")
        os.link(self.folder / "a.kye", self.folder / "same.png")
        self.write("other.png", "1\r\n" + level("B", "K*"))
        self.write("mistake.png", quest("a", 1).replace("on enter", "on entry"))
        with zipfile.ZipFile(self.folder / "zip.png", "w") as archive:
            archive.write(self.folder / "a.kye", "a.kye")
        (self.folder / "cut.png").write_bytes((self.folder / "zip.png").read_bytes()[:60])
        for command in MAKERS:
            for name in ["link", "same", "other", "mistake", "zip", "cut"]:
                self.assert_refused("holds levels", *command, "-o", f"{name}.png")
        for command in MAKERS[:2]:
            self.assert_refused("holds levels", *command, "-o", "a.kye")

    def test_join_keeps_rooms_of_one_name_apart(self):
        self.write("one.quest", quest("A", 0))
        self.write("two.quest", quest("A", 0).replace("colour", "exit left to A\ncolour", 1))
        self.tool("join", "one.quest", "two.quest", "-o", "both.quest")
        self.assertRegex((self.folder / "both.quest").read_text(),
                         '(?s)room "A 2".*exit left to "A 2"')

    def test_a_level_file_in_a_zip_may_be_called_read_me(self):
        with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
            archive.writestr("Read me first.KYE", "1\r\n" + level("FIRST", "K*"))
            archive.writestr("readme.txt", "1\r\n" + level("EXAMPLE", "K*"))
        self.assertRegex(self.tool("list", "a.zip").stdout, r"\A[^\n]*FIRST[^\n]*\n\Z")

    def test_any_other_file_is_replaced(self):
        self.write("out.png", "")
        for command in MAKERS * 2:
            self.tool(*command, "-o", "out.png")
        for name in ["out.pdf", "out.svg"] * 2:
            self.tool("map", "a.kye", "-o", name)

    def test_levels_replace_only_their_like(self):
        self.write("story", quest("a", 1))
        self.write("01-cafe.kye", (self.folder / "a.kye").read_bytes().decode("cp1252"))
        self.assert_refused("holds levels", "join", "a.kye", "-o", "story")
        self.assert_refused("holds levels", "split", "01-cafe.kye", "-o", ".")
        self.tool("join", "a.kye", "a.kye", "-o", "a.kye")
        self.assertEqual(len(self.tool("list", "a.kye").stdout.splitlines()), 6)

    def test_split_writes_all_or_nothing(self):
        self.tool("split", "a.kye", "-o", "parts")
        self.tool("split", "a.kye", "-o", "parts")
        (self.folder / "parts/01-cafe.kye").unlink()
        (self.folder / "parts/03-1.kye").chmod(0o444)
        self.assert_refused("read-only", "split", "a.kye", "-o", "parts")
        self.tool("split", "a.kye", "-o", "-", status=2)

    def test_join_stops_at_the_file_that_passes_a_limit(self):
        for name, flags in [("a", 200), ("b", 56), ("c", 1)]:
            self.write(name, quest(name, flags))
        self.assert_refused("c: the flags and items", "join", "a", "b", "c", "-o", "all")
        self.tool("join", "a", "b", "-o", "all")
        self.tool("list", "all")

    def test_join_writes_nothing_too_large_to_open(self):
        self.write("long.kye", "40\r\n" + "".join(
            level(str(number), "K*").replace("Done", "x" * 250000) for number in range(40)))
        self.assert_refused("16 MiB", "join", "long.kye", "long.kye", "-o", "all.kye")

    def test_standard_output_is_added_to(self):
        (self.folder / "link").symlink_to("/dev/stdout")
        starts = [b"kyebox-replay 1\n", b"\x89PNG", b"%PDF", b"3\r\nCaf"]
        for command, start in zip([*MAKERS, ["join", "a.kye"]], starts):
            for name in ["-", "/dev/stdout", "/dev/fd/1", "link"]:
                self.write("log", "Earlier\n")
                with open(self.folder / "log", "ab") as log:
                    subprocess.run([TOOL, *command, "-o", name], cwd=self.folder, stdout=log,
                                   check=True)
                self.assertTrue((self.folder / "log").read_bytes().startswith(b"Earlier\n" + start))
        self.assertFalse((self.folder / "-").exists())

    def test_a_piped_replay_verifies(self):
        self.write("won", self.tool("solve", "a.kye", "-o", "/dev/stdout").stdout)
        self.tool("verify", "a.kye", "won")


if __name__ == "__main__":
    unittest.main()
