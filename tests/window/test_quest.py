"""Quest in the real window: playing a story, and making one as the help's tutorial says."""
import pathlib
import time
import unittest

from app import LEFT, WindowTest

TUTORIAL = pathlib.Path(__file__).parents[2] / "data/levels/quest/tutorial.quest"
MAIN, LIST = ".* – Kyebox", "What Happens in .*"
FORMS = ["Say Something", "Go to a Room", "Give an Item", "Take an Item Away", "Set a Flag",
         "Clear a Flag", "Show a Prop", "Hide a Prop", "Play a Sound", "End the Story", "Prop"]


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

    def list_details(self, app):
        app.see_window(MAIN)
        app.keys("F5")

    def add(self, app, form):
        app.see_window(LIST)
        app.keys("alt+a")
        app.see(form)
        app.keys(*["Down"] * FORMS.index(form), "Return")
        app.see_window(form)

    def fill(self, app, blank, text):
        entry = app.wait_for(blank, lambda: app.find(blank, "text box") or app.find(blank, "text"))
        app.click(blank, entry.role)
        app.type(text)

    def place(self, app, x, y):
        left, top, width, height = app.box(app.see("Choose a place"))
        self.desktop.xdo("mousemove", left + width * x // 80, top + height * y // 50, "click", LEFT)

    def finish(self, app):
        app.click("OK")
        app.see_window(LIST)
        app.keys("alt+d")
        app.see_window(MAIN)

    def make_two_rooms(self, app):
        app.keys("ctrl+n")
        app.see_window("A new level for which game.")
        app.click("Quest")
        app.window_box("Toolbox")
        time.sleep(0.5)
        app.click("Add")
        app.see("This room can't be reached from the first.")
        self.list_details(app)
        self.add(app, "Say Something")
        app.enter("You are in!")
        self.add(app, "End the Story")
        self.finish(app)

    def make_a_door_and_a_key(self, app):
        app.click(r"1\. Room")
        self.list_details(app)
        self.add(app, "Prop")
        self.place(app, 60, 25)
        app.keys("Tab", "Tab", "space", "Down", "Return")
        app.click("OK")
        self.add(app, "Prop")
        self.place(app, 25, 42)
        self.fill(app, "Unless", "key")
        self.finish(app)
        app.click("Collision")
        app.click("Filled Rectangle")
        app.click("Hot-spot 2")
        app.drag((21, 38), (29, 43))
        app.click("Hot-spot 3")
        app.drag((56, 25), (64, 28))
        app.see("Hot-spot 3 has no action.")

    def make_the_lock(self, app):
        self.list_details(app)
        self.add(app, "Give an Item")
        app.enter("key")
        self.add(app, "Say Something")
        app.type("It is locked.")
        self.fill(app, "Unless", "key")
        app.keys("Return")
        self.add(app, "Go to a Room")
        app.type("key")
        self.finish(app)

    def test_the_tutorial(self):
        app = self.start_practice()
        self.make_two_rooms(app)
        self.make_a_door_and_a_key(app)
        self.make_the_lock(app)
        app.see("No faults found.")
        app.keys("ctrl+s")
        app.choose_file("Save.*", self.home / "mine.quest")
        app.see_window("mine.quest – Kyebox")
        self.assertRegex((self.home / "mine.quest").read_text(), r"at \d+,2\d shown as door\n")

        app.click("Test")
        app.drag((60, 20))
        app.see("It is locked.")
        app.keys("space")
        app.drag((25, 41))
        app.see("Carrying: key")
        app.drag((60, 20))
        app.see("You are in!")
        app.drag((5, 5))
        app.see("Back to the Editor")


if __name__ == "__main__":
    unittest.main()
