"""What the real window sounds like, and how it does without a working sound server."""
import pathlib
import time
import unittest

from app import RIGHT, WindowTest, level_text
from speaker import Speaker, peak, strength

DIAMONDS = level_text("Row", "K******")
DIAMOND_HERTZ, PUSH_HERTZ = 880, 190


def has_sound_thread(app):
    threads = pathlib.Path(f"/proc/{app.process.pid}/task")
    return any(name.read_text() == "sound\n" for name in threads.glob("*/comm"))


class Sound(WindowTest):
    def start_speaker(self):
        speaker = Speaker(self.desktop, self.home)
        self.addCleanup(speaker.close)
        return speaker

    def win_and_quit(self, app):
        app.drag((7, 1), hold=1.5)
        app.see_card("You won “Row”!")
        app.keys("Return")
        app.see_card("You have finished .*")
        app.keys("Return")
        app.see_window("Kyebox")
        self.assertTrue(has_sound_thread(app))
        app.keys("ctrl+q")
        self.assertEqual(app.process.wait(5), 0)  # libcanberra gives up only after 30 seconds

    def test_each_event_has_its_own_sound(self):
        speaker = self.start_speaker()
        app = self.start_with(level_text("Two", "K *b", "", "*"))
        app.keys("Right")
        self.assertEqual(peak(speaker.listen()), 0)
        self.assertFalse(has_sound_thread(app))
        for heard, unheard in (DIAMOND_HERTZ, PUSH_HERTZ), (PUSH_HERTZ, DIAMOND_HERTZ):
            app.keys("Right")
            samples = speaker.listen()
            self.assertGreater(strength(samples, heard), 10 * strength(samples, unheard))

    def test_obeys_the_settings(self):
        speaker = self.start_speaker()
        app = self.start_with(DIAMONDS)

        def peak_with(**settings):
            self.set_settings(**settings)
            time.sleep(1)  # for the program to notice, and for a diamond to be news again
            app.keys("Right")
            return peak(speaker.listen())

        self.assertEqual(peak_with(sound="false"), 0)
        self.assertEqual(peak_with(volume=0.0), 0)
        self.assertFalse(has_sound_thread(app))
        self.assertAlmostEqual(peak_with(volume=1.0) / peak_with(volume=0.5), 3.16, delta=0.5)

    def test_the_editor_sounds_only_when_something_changes(self):
        speaker = self.start_speaker()
        app = self.start_with(DIAMONDS)
        app.keys("ctrl+e")
        app.window_box("Toolbox")
        time.sleep(0.5)
        app.drag((9, 9), button=RIGHT)
        self.assertEqual(peak(speaker.listen()), 0)
        for name, act in {"draw": lambda: app.drag((9, 9)),
                          "erase": lambda: app.drag((9, 9), button=RIGHT),
                          "undo": lambda: app.keys("ctrl+z"),
                          "redo": lambda: app.keys("ctrl+shift+z"),
                          "paste": lambda: app.keys("ctrl+c", "ctrl+v"),
                          "save": lambda: app.keys("ctrl+s")}.items():
            act()
            self.assertGreater(peak(speaker.listen()), 500, name)

    def test_plays_on_with_no_server(self):
        self.win_and_quit(self.start_with(DIAMONDS))

    def test_plays_on_with_a_server_that_was_always_frozen(self):
        self.start_speaker().freeze()
        self.win_and_quit(self.start_with(DIAMONDS))

    def test_plays_on_when_the_server_freezes(self):
        speaker = self.start_speaker()
        app = self.start_with(DIAMONDS)
        app.keys("Right")
        self.assertGreater(peak(speaker.listen()), 500)
        speaker.freeze()
        self.win_and_quit(app)

    def test_stale_sounds_are_dropped(self):
        speaker = self.start_speaker()
        app = self.start_with(DIAMONDS)
        speaker.freeze()
        app.keys(*["Right"] * 3)
        time.sleep(1.5)
        speaker.thaw()
        self.assertEqual(peak(speaker.listen()), 0)
        app.keys("Right")
        self.assertGreater(peak(speaker.listen()), 500)


if __name__ == "__main__":
    unittest.main()
