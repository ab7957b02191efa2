"""Quest in the real window: playing a story, and making one as the help's tutorial says."""
import pathlib
import time
import unittest

from app import LEFT, WindowTest

TUTORIAL = pathlib.Path(__file__).parents[2] / "data/levels/quest/tutorial.quest"
MAIN = ".* – Kyebox"


class Quest(WindowTest):
    def start(self, *arguments):
        app = super().start(*arguments)
        app.board_size = 80, 50
        return app

    def test_playing_saving_and_resuming(self):
        story = self.write("story.quest", TUTORIAL.read_text(encoding="utf-8"))
        app = self.start(story)
        app.drag((10, 45))
        app.see("Carrying: key")
        app.keys("F8")
        app.click("Dismiss")
        app.see_no("Dismiss")
        app.drag((60, 25))
        app.see("Hall")
        app.quit()

        app = self.start(story)
        app.see("Hall")
        app.keys("ctrl+r")
        app.see_window(r"Start the story again\?")
        app.keys("Escape")
        app.see_window(MAIN)
        app.see("Hall")
        app.keys("F9")
        app.see_window("Go back to your saved place.")
        app.keys("Return")
        app.see("Garden")
        app.see("Carrying: key")
        app.drag((60, 25))
        app.see("Hall")
        self.desktop.xdo("keydown", "Up")
        app.see(".*late for tea.*")
        self.desktop.xdo("keyup", "Up")
        app.keys("space")
        app.see_card("You have finished .*")


class Making(WindowTest):
    screen = "1024x600"

    def new_quest(self):
        app = self.start_practice()
        app.board_size = 80, 50
        app.keys("ctrl+n")
        app.see_window("A new level for which game.")
        app.click("Quest")
        app.see("Locked door")
        time.sleep(1)
        return app

    def put(self, app, name, square):
        app.click(name, ".*button")
        app.drag(square)

    def add(self, app, form):
        app.see_window(MAIN)
        app.keys("Insert")
        app.see(form)
        app.keys(*["Down"] * ["Say Something", "Ask a Question", "Go to a Room",
                              "Give an Item"].index(form), "Return")
        app.see_window(form)

    def saved(self, app):
        app.see_window(MAIN)
        app.keys("ctrl+s")
        app.choose_file("Save.*", self.home / "mine.quest")
        app.see_window("mine.quest – Kyebox")
        return (self.home / "mine.quest").read_text()

    def test_the_lesson(self):
        app = self.new_quest()
        self.put(app, "Locked door", (40, 20))
        self.put(app, "Key", (10, 27))
        app.see("There is no room “Room 2” to go to.")
        app.click("Add")
        self.put(app, "Treasure", (40, 30))
        app.click(r"1\. Room")
        app.see("Prop “door”.*")
        app.see("No faults found.")
        app.click("Test")
        app.drag((40, 18))
        app.see("It is locked.")
        app.keys("space")
        app.drag((10, 25))
        app.see("key")
        app.drag((40, 18))
        app.see("Room 2")
        app.drag((40, 27))
        app.see("You have found the treasure!")
        app.keys("space")
        app.see("Back to the Editor")

    def test_a_prop_is_one_thing(self):
        app = self.new_quest()
        self.put(app, "Key", (10, 40))
        self.put(app, "Farmer", (60, 40))
        x, _, width, _ = app.box(app.see("Board"))
        self.assertLessEqual(x + width, app.box(app.see("Prop “key”.*"))[0])
        app.point_at(10, 38)
        self.desktop.xdo("click", "--repeat", 2, "--delay", 60, LEFT)
        app.see_window("Prop")
        app.enter("pin")
        app.see("Going up to it: give him “pin”")

        app.see_window(MAIN)
        app.keys("F5")
        self.add(app, "Say Something")
        app.see_no("Which reply|Using")
        app.keys("Return")
        app.see("“Words” must be filled in.")
        app.enter("Sharp.")
        app.see("Looking at it: say: Sharp.")
        app.see_window(MAIN)
        app.keys("alt+Up", "Escape")

        app.drag((60, 36))
        app.keys("Delete")
        app.see_no(".*(farmer|turnips).*")
        app.keys("ctrl+z")
        app.see(".*turnips.*")
        app.click("Prop “farmer”.*")
        app.keys("Left")
        app.see_no(".*turnips.*")
        app.drag((10, 38))
        app.drag((60, 36))
        app.see(".*turnips.*")
        app.click("Hide the List")
        app.see_no(".*turnips.*")
        app.keys("F5")
        app.see(".*turnips.*")
        self.assertIn('on touch "pin" give "pin"\non look "pin" say "Sharp."\n'
                      'on touch "pin" hide "pin"\n', self.saved(app))

    def test_a_double_click_soon_after_another_click(self):
        app = self.new_quest()
        self.put(app, "Key", (10, 40))
        self.put(app, "Farmer", (60, 40))
        key, farmer = app.square(10, 38), app.square(60, 36)
        self.desktop.xdo("mousemove", *key, "click", LEFT, "mousemove", *farmer,
                         "click", "--repeat", 2, "--delay", 60, LEFT)
        app.see_window("Prop")
        app.enter("Giles")
        app.see("Prop “Giles”: stands at .60,40.")

    def choose_when(self, app, index):
        """Versions of GTK differ in where the first key lands in a list that has just opened."""
        app.keys("space")
        time.sleep(0.5)
        app.keys("Down", "Down", "Home", *["Down"] * index, "Return")

    def test_a_form_follows_its_when(self):
        app = self.new_quest()
        self.put(app, "Wizard", (60, 40))
        app.keys("F5")
        self.add(app, "Say Something")
        app.type("Hm.")
        app.keys("shift+Tab", "shift+Tab")
        self.choose_when(app, 3)
        app.see("Using")
        self.choose_when(app, 4)
        app.see("Which reply")
        app.see_no("Using|Which prop")
        app.click("OK")
        app.see("Replying “Yes, please.”: say: Hm.")

    def test_drawing_a_path(self):
        app = self.new_quest()
        self.put(app, "Farmer", (60, 40))
        app.keys("F5", "Return")
        app.see_window("Prop")
        app.see_no("Pace")
        app.click("Path")
        app.click("Draw a path")
        app.see(r"Stops: 1\..*")
        app.see("Pace")
        app.keys("BackSpace")
        app.see_no("Pace")
        app.keys(*["shift+Left"] * 12, *["shift+Up"] * 9, "space", "Right", "space")
        app.see(r"Stops: 2\..*")
        _, top, width, height = app.window_box("Prop")
        self.assertLessEqual(width, 1024)
        self.assertLessEqual(top + height, 600)
        app.keys("Return")
        self.assertIn('path "-72,-52 -71,-52"', self.saved(app))

    def test_hot_spots_alone_make_version_1(self):
        app = self.new_quest()
        app.click("Collision")
        app.click("Hot-spot 2")
        app.drag((21, 38), (29, 43))
        app.see("Hot-spot 2 has no action.")
        app.keys("F5")
        self.add(app, "Give an Item")
        app.enter("key")
        app.see("Hot-spot 2: give him “key”")
        self.assertRegex(self.saved(app), '(?s)^kyebox-quest 1\n.*on 2 give "key"')


if __name__ == "__main__":
    unittest.main()
