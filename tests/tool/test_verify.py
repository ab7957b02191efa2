"""Replays as kyebox-tool takes them."""
import pathlib
import unittest

from test_tool import ToolTest, level

SAMPLE = (pathlib.Path(__file__).parents[1] / "data/replay-1").read_text()


class Verifying(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("good.replay", SAMPLE)

    def test_a_win_passes_on_whichever_level_it_is_for(self):
        self.write("b.kye", "2\r\n" + level("Other", "K*") + level("Renamed", "K *"))
        self.tool("verify", "b.kye", "good.replay", "good.replay")

    def test_one_bad_replay_fails_them_all(self):
        short = SAMPLE.replace(" 66", " 6")
        elsewhere = SAMPLE.replace("level=", "level=0")
        for text in short, short.replace("=won", "=playing"), elsewhere, "":
            self.write("bad.replay", text)
            done = self.tool("verify", "a.kye", "bad.replay", "good.replay", status=1)
            self.assertIn("bad.replay", done.stderr)
        self.tool("verify", "a.kye", status=2)

    def test_a_map_carries_the_route(self):
        self.tool("map", "a.kye", "-o", "plain.png")
        self.tool("map", "a.kye", "-o", "again.png")
        self.tool("map", "a.kye", "--route", "good.replay", "-o", "route.png")
        plain, again, route = ((self.folder / f"{name}.png").read_bytes()
                               for name in ("plain", "again", "route"))
        self.assertEqual(plain, again)
        self.assertNotEqual(plain, route)


if __name__ == "__main__":
    unittest.main()
