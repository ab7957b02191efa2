"""A story that has verbs, in the real window: the bar, choices and replies, by every device."""
import time
import unittest

import pads
from app import RIGHT, WindowTest

TITLE = "story.quest – Kyebox"
PRESSED, CHECKED = 20, 4
LONGER_THAN_THE_BUTTON_RESTS = 0.5
GUARD, KEY, CHEST, GROUND = (30, 38), (14, 43), (22, 28), (60, 46)
YARD = """
start 10,44
prop "the guard" at 30,44 shown as wizard blocking foot
prop "a key" at 14,45 shown as key unless "the key"
prop "the chest" at 22,31 shown as chest
item "the key" as key looks "It is brass."
on touch "a key" give "the key"
on look "the guard" say "He is tall."
on touch "the guard" ask "Who goes there?" reply "A friend." or "A <b>foe</b> %s."
on reply "A friend." end
on reply "A <b>foe</b> %s." say "Be off."
on use "the key" on "the chest" say "It opens."
"""


def story(lines, version=2):
    planes = "".join(f"{name}\n" + f"{pixel * 80}\n" * 50
                     for name, pixel in [("colour", "5"), ("depth", "."), ("collision", ".")])
    return f'kyebox-quest {version}\nroom "Yard"\n{lines}\n{planes}'


class Story(WindowTest):
    def play(self, lines=YARD, version=2, **options):
        app = self.start(self.write("story.quest", story(lines, version)), **options)
        app.board_size = 80, 50
        app.see_window(TITLE)
        return app

    def see_lit(self, app, name):
        button = app.see(name, ".*button")
        app.wait_for(f"{name!r} to be lit",
                     lambda: button.has_state(PRESSED) or button.has_state(CHECKED))

    def read_on(self, app, words):
        app.see(words)
        app.keys("space")
        app.see_no(words)


class Choices(Story):
    screen = "1024x600"

    def test_the_mouse(self):
        app = self.play()
        size = app.window_box(TITLE), app.box(app.see("Board"))
        app.point_at(*GUARD)
        app.see("Go up to the guard")
        app.drag(GUARD, button=RIGHT)
        self.read_on(app, "He is tall.")
        app.drag(KEY)
        app.click("the key", ".*button")
        app.see("Use the key on…")
        self.see_lit(app, "the key")
        self.assertEqual((app.window_box(TITLE), app.box(app.see("Board"))), size)
        app.point_at(*CHEST)
        app.see("Use the key on the chest")
        app.drag(CHEST)
        self.read_on(app, "It opens.")
        self.see_lit(app, "Go up to")

        x, y, _, _ = app.box(app.see("the key", ".*button"))
        self.desktop.xdo("mousemove", x + 20, y + 20, "sleep", 0.03, "click", RIGHT)
        self.read_on(app, "It is brass.")
        app.drag(GUARD)
        app.see("Who goes there.")
        time.sleep(LONGER_THAN_THE_BUTTON_RESTS)
        app.drag(GROUND)
        app.click("A <b>foe</b> %s.", ".*button")
        app.see("Be off.")
        app.keys("ctrl+z")
        app.see("Who goes there.")
        self.assertIsNone(app.find("Move when you are ready.*"))
        time.sleep(LONGER_THAN_THE_BUTTON_RESTS)
        app.click("A friend.", ".*button")
        app.see_card("You have finished .*")
        app.see_no("Look at")
        app.keys("ctrl+z")
        app.see("Look at")

    def test_the_keys(self):
        app = self.play()
        app.see("Space chooses what to do.")
        app.keys("space")
        app.see("Go up to a key")
        app.see(".*Esc cancels")
        app.keys("Right")
        self.see_lit(app, "Look at")
        app.keys("Escape")
        app.see("Space chooses what to do.")
        app.keys("space", "Up")
        app.see("Look round")
        if app.root.gtk_version < (4, 14):  # later ones announce in a way that leaves no trace
            self.assertEqual(app.see("Board").description, "Look round")
        app.keys("Up")
        app.see("Go up to the guard")
        app.keys("space")
        app.see("Who goes there.")
        time.sleep(LONGER_THAN_THE_BUTTON_RESTS)
        app.keys("Down", "space")
        app.see("Be off.")
        app.keys("Escape")
        app.see_window("Paused")

    def test_many_items_and_long_texts_stay_inside(self):
        gifts = "".join(f'on enter give "thing {number}"\n' for number in range(60))
        replies = " or ".join(f'"{letter * 3000}"' for letter in "WMO")
        app = self.play(f'{gifts}on enter ask "{"Why? " * 39}" reply {replies}')
        _, top, _, height = app.box(app.see("Board"))
        for letter in "WO":
            _, y, _, tall = app.box(app.see(f"{letter}{{9}}.*", ".*button"))
            self.assertTrue(top <= y and y + tall <= top + height)
        left, _, width, _ = app.window_box(TITLE)
        self.assertLessEqual(width, 1024)

        def is_in_view(name):
            return left <= app.box(app.see(name, ".*button"))[0] < left + width - 40
        app.wait_for("the newest item", lambda: is_in_view("thing 59"))
        app.click("Earlier items")
        app.wait_for("the bar to scroll", lambda: not is_in_view("thing 59"))

    def test_an_older_story_has_no_bar(self):
        app = self.play("", version=1)
        app.see("Carrying nothing")
        self.assertIsNone(app.find("Look at"))


class Gamepad(Story):
    def test_choosing_taking_back_and_replying(self):
        ports = pads.Ports()
        pad = ports.plug()
        self.addCleanup(pad.unplug)
        app = self.play(env=ports.env)
        app.wait_for("the pad to be found", lambda: pad.is_open_in(app.process))
        pad.tap(pads.BOTTOM)
        app.see("Go up to a key")
        pad.tap(pads.RIGHT)
        app.see("Space chooses what to do.")
        pad.tap(pads.BOTTOM, "up")
        app.see("Look round")
        pad.tap("up")
        app.see("Go up to the guard")
        pad.tap(pads.BOTTOM)
        app.see("Who goes there.")
        time.sleep(LONGER_THAN_THE_BUTTON_RESTS)
        pad.tap("down", pads.BOTTOM)
        app.see("Be off.")


if __name__ == "__main__":
    pads.restart_under_umockdev()
    unittest.main()
