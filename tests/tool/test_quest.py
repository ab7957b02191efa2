"""kyebox-tool with Quest, whose whole file is one story."""
import pathlib
import unittest

from test_tool import ToolTest

TUTORIAL = pathlib.Path(__file__).parents[2] / "data/levels/quest/tutorial.quest"


class Quest(ToolTest):
    def setUp(self):
        super().setUp()
        self.text = TUTORIAL.read_text(encoding="utf-8")
        self.write("story", self.text)

    def test_run_prints_the_picture_the_words_and_the_status(self):
        lines = self.tool("run", "story", "--moves", "6" * 20 + "8" * 11).stdout.splitlines()
        self.assertEqual({len(line) for line in lines[:50]}, {80})
        self.assertEqual(lines[50:], [
            "It is locked.", 'tick=31 state=playing room=1 x=60 y=33 saying=1 items="" flags=""'])

    def test_run_from_another_room(self):
        output = self.tool("run", "story", "--level", "hall", "--moves", "8" * 8 + "0").stdout
        self.assertIn("state=won room=2", output)

    def test_check_tells_of_stranding(self):
        self.assertEqual(self.tool("check", "story").stdout, "")
        self.write("story", self.text.replace(
            'on 2 give "key"', 'on 2 give "key" unless had\non 2 take "key" if had\non 2 set had'))
        self.assertRegex(self.tool("check", "story").stdout,
                         r"^story:4: warning: Garden: a step .* can strand the player.*\n$")


if __name__ == "__main__":
    unittest.main()
