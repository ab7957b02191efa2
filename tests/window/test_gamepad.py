"""Gamepads: the real program and the real libmanette, with made-up pads."""
import sys
import time
import unittest

import pads
import session_manager
from app import WindowTest, level_text
from pads import AXIS, LEFT_TRIGGER, down, lean, up
from test_maze import FORK, maze

CONFIRM, BACK, PAUSE, REWIND = pads.BOTTOM, pads.RIGHT, pads.START, pads.LEFT_SHOULDER
TITLE = "set.kye – Kyebox"
ROW = level_text("Row", "K" + "*" * 6)
FIELD = level_text("Field", "K*****", *["******"] * 3)
LONGER_THAN_A_REPEAT = 0.5


class GamepadTest(WindowTest):
    more_env = {}

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.ports = pads.Ports()

    def start(self, *arguments):
        return super().start(*arguments, env={**self.ports.env, **self.more_env})

    def plug(self, app=None, **options):
        pad = self.ports.plug(**options)
        self.addCleanup(pad.unplug)
        if app:
            app.wait_for("the pad to be found", lambda: pad.is_open_in(app.process))
        return pad

    def unplug(self, app, pad):
        pad.unplug()
        app.wait_for("the pad to be missed", lambda: not pad.is_open_in(app.process))

    def play(self, *levels):
        """With a pad that was there first."""
        pad = self.plug()
        app = self.start_with(*levels)
        app.wait_for("the pad to be found", lambda: pad.is_open_in(app.process))
        app.see_window(TITLE)
        return app, pad

    def pause(self, app, pad):
        pad.tap(PAUSE)
        app.see_window("Paused")

    def see_still(self, app, pattern):
        app.see(pattern)
        time.sleep(LONGER_THAN_A_REPEAT)
        app.see(pattern, timeout=0)

    def test_a_diagonal_is_one_step_though_its_halves_come_and_go_apart(self):
        app, pad = self.play(level_text("Stairs", "K", " *", "  *", "  **"))
        pad.send(down("right"), 20, down("down"), 80, up("right"), 60, up("down"), 80)
        app.see("Diamonds left: 3")
        pad.send(*lean(0.6, 10, stay=15), *lean(1, 45), *lean(0.8, 80, stay=30), *lean(0))
        app.see("Diamonds left: 2")
        pad.send(down("down"), 10, up("down"), 80)
        pad.tap("right")
        app.see_card("You won “Stairs”!")

    def test_a_button_with_no_job_ends_the_attract_mode_as_any_key_does(self):
        app = self.start()
        pad = self.plug(app)
        app.keys("ctrl+3")
        app.see("Demonstration", timeout=30)
        pad.tap(pads.TOP)
        app.see("Move to start")

    def test_up_from_the_library_leads_to_the_front_door(self):
        app, pad = self.play(ROW)
        app.keys("ctrl+l")
        app.see("Not won yet")
        pad.tap("up", "down", "up", CONFIRM)
        app.see("Make a Level…")

    def test_pause_leads_to_the_library_s_buttons_and_keeps_the_level(self):
        app, pad = self.play(level_text("Short", "K*"), *[ROW] * 7)
        pad.tap("right")
        app.see_card("You won “Short”!")
        app.keys("ctrl+l")
        app.see("✓ Won in.*")
        pad.tap(PAUSE, "up", PAUSE, CONFIRM)
        app.see("Take Over")
        app.see("Level 1 of 8: Short")

    def test_one_button_answers_ready_and_the_offer_of_a_new_game(self):
        app = self.start(self.write("map.maze", maze(FORK)))
        pad = self.plug(app)
        for lives in (2, 1, 0):
            app.see("READY!")
            pad.tap(CONFIRM)
            app.see(f"Lives: {lives}")
        app.see_window("High scores: Packman")
        pad.tap(CONFIRM)
        app.see("Lives: 3")

    def test_a_wobbling_stick_makes_no_stray_steps(self):
        self.set_settings(step_mode="true")
        app, pad = self.play(FIELD)
        drift = [*lean(0.45, 90), *lean(0.2, 40), *lean(0.5, 0), *lean(0)]
        tremble = [*lean(0.6), *lean(0.4), *lean(0.6), *lean(1, 25), *lean(1, 35), *lean(1, -33)]
        spring_back = [*lean(0.1, stay=5), *lean(0.7, 180, stay=15), *lean(0)]
        pad.send(*drift, *tremble, *spring_back)
        self.see_still(app, "Diamonds left: 22")
        app.keys("p", "space")
        app.see("Paused at 0:00.2")

    def test_waiting_undoing_and_rewinding_past_a_loss(self):
        app, pad = self.play(level_text("Doom", "K**H*55", *["5555555"] * 4))
        pad.tap("right", "right")
        app.see("Diamonds left: 1")
        pad.tap(BACK)
        app.see("Diamonds left: 2")
        app.see("Move when you are ready.*")
        pad.tap(CONFIRM)
        app.see_no("Move when you are ready.*")

        pad.send(down("right"))
        app.see_card("Oh, bad luck!")
        pad.send(up("right"))
        pad.tap(REWIND)
        app.see_window(TITLE)
        app.see("Move when you are ready.*")
        pad.send(down(REWIND))
        app.see("Rewinding: 0:00.0")
        pad.send(up(REWIND))
        app.see_no("Rewinding.*")
        pad.send(down(pads.RIGHT_SHOULDER))
        app.see("Fast-forward")
        pad.send(up(pads.RIGHT_SHOULDER))
        app.see_no("Fast-forward")
        app.see("Diamonds left: 3", timeout=0)

    def test_from_level_to_level_with_no_keyboard(self):
        app, pad = self.play(level_text("A", "K*"), *[level_text(name, "K**") for name in "BCD"])
        pad.tap("right")
        app.see_card("You won “A”!")
        pad.tap(CONFIRM)
        app.see("Level 2 of 4: B")
        app.see_window(TITLE)
        self.pause(app, pad)
        pad.tap(PAUSE)
        app.see_window(TITLE)

        self.pause(app, pad)
        pad.tap("down", "down", "right", "right", "left")
        app.see(r"Level: 3\. C")
        pad.tap("up", "up", CONFIRM)
        app.see("Level 3 of 4: C")
        app.see_window(TITLE)

        self.pause(app, pad)
        pad.tap(*["down"] * 4, CONFIRM)
        app.see_window("Kyebox")
        app.see(r"4\. D")
        pad.tap(*["left"] * 3)
        pad.send(down("up"))  # held, to repeat as far as the first set
        app.see(r"1\. Practice")
        pad.send(up("up"))
        pad.tap("right", "right", CONFIRM)
        app.see("Level 2 of 12: .*")

    def test_the_front_door(self):
        app, pad = self.play(ROW)
        app.activate("front-door")
        app.see("Night Rounds")
        pad.tap("right", CONFIRM)
        app.see("Not won yet")
        pad.tap(BACK)
        app.see("Make a Level…")
        pad.tap(BACK)
        app.see_window(TITLE)
        app.activate("front-door")
        app.see("Night Rounds")
        pad.tap("down", CONFIRM)
        app.see_window("Night Rounds – Kyebox")

    def test_watching_a_replay(self):
        self.set_settings(step_mode="true")
        app, pad = self.play(ROW)
        pad.tap(*["right"] * 3)
        app.see("Diamonds left: 3")
        pad.tap(*["right"] * 3)
        app.see_card("You won “Row”!")
        pad.tap("up", CONFIRM)
        app.see("Take Over")
        app.see_window(TITLE)
        self.see_still(app, "Diamonds left: 0")
        pad.tap("left", "left", "left", "right")
        app.see("Diamonds left: 2")
        pad.tap(CONFIRM)
        app.see("Diamonds left: 0")
        pad.tap(BACK)
        app.see_no("Take Over")

    def test_plugging_and_unplugging_two_pads_among_keys(self):
        app = self.start_with(level_text("Steps", "K*5", "5****5", "5555***"))
        first = self.plug(app)
        second = self.plug(app, make=pads.UNKNOWN_MAKE)
        first.send(down("right"))
        app.see("Diamonds left: 7")
        app.keys("Up")
        self.unplug(app, first)
        second.tap("down")
        self.see_still(app, "Diamonds left: 6")
        app.see_window(TITLE)

        second.send(down("right"))
        app.see("Diamonds left: 3")
        self.unplug(app, second)
        app.see_window("Paused")
        self.plug(app).tap(BACK)
        app.see_window(TITLE)
        app.keys("Down")
        self.see_still(app, "Diamonds left: 2")

    def test_it_does_nothing_in_another_program_or_in_the_editor(self):
        app, pad = self.play(ROW)
        pad.tap("right")
        app.see("Diamonds left: 5")
        self.desktop.run("wmctrl", "-k", "on")
        self.addCleanup(self.desktop.run, "wmctrl", "-k", "off")
        app.see("Paused")
        pad.tap(BACK, PAUSE, "right", CONFIRM)
        self.see_still(app, "Diamonds left: 5")
        self.desktop.run("wmctrl", "-a", TITLE)
        app.see_window(TITLE)

        app.keys("ctrl+e")
        app.window_box("Toolbox")
        app.activate("add-level")
        app.see("Level 2 of 2.*")
        pad.tap(BACK, PAUSE, "left", CONFIRM)
        self.see_still(app, "Level 2 of 2.*")

    def test_buttons_are_reassigned_swapped_and_reset(self):
        app, pad = self.play(ROW)
        pad.tap("right", "right")
        app.see("Diamonds left: 4")
        app.keys("ctrl+comma")
        app.see_window("Preferences")
        *_, width, height = app.window_box("Preferences")
        self.assertTrue(width <= 1024 and height <= 600, (width, height))
        app.click("Pause: Start button")
        app.see_window("Press a gamepad button for “Pause”.")
        pad.tap(BACK)
        app.see("Pause: Right button")
        app.see("Back: Start button")

        app.see_window("Preferences")
        pad.tap("up", "right", CONFIRM)
        app.see_window("Press a gamepad button for “Back”.")
        squeeze = [(AXIS, LEFT_TRIGGER, depth) for depth in (150, 200, 255, 0)]
        pad.send(*squeeze)
        app.see("Back: Left trigger")
        app.see_window("Preferences")
        pad.send(*squeeze)
        app.see_window(TITLE)
        pad.send(*squeeze)
        pad.tap(pads.RIGHT)
        app.see_window("Paused")
        app.see("Diamonds left: 5")

        pad.tap(pads.RIGHT)
        app.see_window(TITLE)
        app.keys("ctrl+comma")
        app.see_window("Preferences")
        app.click("Usual Buttons")
        app.see("Pause: Start button")
        app.see("Back: Right button")

    def test_a_pad_in_use_keeps_the_screen_on(self):
        manager = self.desktop.start(sys.executable, session_manager.__file__)
        self.addCleanup(manager.kill)
        self.assertEqual(self.next_line(manager), "ready")
        self.more_env = {"GDK_DEBUG": "portals"}
        app, pad = self.play(ROW)
        pad.tap(CONFIRM)
        self.assertEqual(self.next_line(manager), "held 8 A gamepad is in use.")
        app.quit()
        self.assertEqual(self.next_line(manager), "released")


if __name__ == "__main__":
    pads.restart_under_umockdev()
    unittest.main()
