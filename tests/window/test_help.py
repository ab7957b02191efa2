"""The help browser, from the real window."""
import time
import unittest

from app import LEFT, WindowTest, level_text

GAME, HELP = ".* – Kyebox", "Kyebox Help"
MIDDLE = 2
FIRST = level_text("First", "K*", "", "  b  s", hint="Go <b>right</b> & [[win]].")
SECOND = level_text("Second", "K *", hint="A second hint.")
THIRD = level_text("Secret", "K  *", hint="A spoiler.")


def see_page(app, title):
    app.see_window(HELP)
    app.see(title, "group")


def close_help(app):
    app.keys("Escape")
    app.see_no(HELP)
    app.see_window(f"{GAME}|Toolbox")


def open_hints(app):
    app.keys("alt+h")
    app.see("Hint for This Level")
    app.keys("l")
    app.see("Other Levels")


class Help(WindowTest):
    def open_help(self):
        app = self.start_with(FIRST)
        app.keys("F1")
        see_page(app, "Intro")
        return app

    def test_follows_links_and_goes_back_and_forward_by_keyboard(self):
        app = self.open_help()
        app.keys("Tab", "Return")
        see_page(app, "Object")
        app.keys("Tab", "Tab", "Return")
        see_page(app, "Diamond")
        app.keys("alt+Left", "alt+Left", "alt+Left")
        see_page(app, "Intro")
        app.keys("alt+Right")
        see_page(app, "Object")
        app.keys("Tab", "Return")
        see_page(app, "Kye")
        app.keys("alt+Right", "alt+Left")
        see_page(app, "Object")
        app.quit()

    def test_follows_links_by_mouse(self):
        app = self.open_help()
        labels = [widget for name, widget in app.see("Intro", "group").walk() if name == "Files"]
        x, y, _, height = app.box(labels[0])
        self.desktop.xdo("mousemove", x + 10, y + height // 2, "sleep", 0.1, "click", LEFT)
        see_page(app, "Files")
        app.click("Back")
        see_page(app, "Intro")

    def test_searches(self):
        app = self.open_help()
        app.keys("ctrl+f")
        app.enter("gnash")
        see_page(app, "Beast")
        app.keys("ctrl+f")
        app.enter("clocker")
        see_page(app, "Clocker")
        app.keys("Down")
        see_page(app, "Anti-clocker")
        app.keys("ctrl+f")
        app.enter("ctrl+r")
        see_page(app, "Levels")
        app.keys("ctrl+f")
        app.enter("zz(<&")
        app.see("Nothing found")
        app.keys("Escape")
        app.see("Menus", "list item")
        close_help(app)

    def test_explains_pieces_in_play(self):
        app = self.start_with(FIRST)
        app.keys("shift+F1")
        see_page(app, "Pieces")
        close_help(app)
        app.point_at(3, 3)
        app.keys("shift+F1")
        see_page(app, "Block")
        app.see("Written “b” in a level file")
        app.see("Demonstration: Block")
        close_help(app)
        app.drag((6, 3), button=MIDDLE)
        see_page(app, "Sticker")

    def edit(self, *levels):
        app = self.start_with(*levels)
        app.keys("ctrl+e")
        app.window_box("Toolbox")
        time.sleep(0.5)  # for the windows to find their places
        return app

    def test_explains_pieces_in_the_editor_and_the_toolbox(self):
        app = self.edit(FIRST)
        app.point_at(2, 1)
        app.keys("shift+F1")
        see_page(app, "Diamond")
        close_help(app)
        app.drag((3, 3), button=MIDDLE)
        see_page(app, "Block")
        close_help(app)
        app.click("Blacky")
        app.see_window(GAME)
        app.keys("shift+F1")
        see_page(app, "Blacky")
        close_help(app)
        app.click("Timer 5")
        app.click("Help on This Piece")
        see_page(app, "Timer")

    def test_gives_the_hints_of_levels_reached_and_no_others(self):
        app = self.start_with(FIRST, SECOND, THIRD)
        app.keys("Right")
        app.see_card("You won.*")
        app.keys("Return")
        app.see_window(GAME)
        open_hints(app)
        app.see(r"2\. Second \(this level\)")
        app.click("Other Levels")
        see_page(app, "Level Hints")
        app.see(r"1\. First")
        app.see(r"Go <b>right</b> & \[\[win]]\.")
        self.assertNotRegex("\n".join(app.names()), "Secret|spoiler")
        app.keys("Down", "Return")
        app.see("Give Me a Nudge")
        app.see(r"1\. First")
        app.see_no(r"2\. Second.*")

    def test_uncovers_one_stage_at_a_time(self):
        app = self.start_with(SECOND)
        open_hints(app)
        for stage in ["A nudge", "The method", r"Step 1 of \d"]:
            app.see_no(stage)
            app.keys("Return")
            app.see(stage)

    def test_hints_follow_the_editor(self):
        app = self.edit(FIRST)
        open_hints(app)
        app.activate("edit-hint")
        app.see_window("Level Info")
        app.enter("Brand new.")
        page = app.see("Kyebox Help")
        app.wait_for("the new hint", lambda: "Brand new." in dict(page.walk()))


if __name__ == "__main__":
    unittest.main()
