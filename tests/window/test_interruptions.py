"""Work and places survive whatever interrupts the window. tests/session has the rest."""
import fcntl
import os
import pathlib
import sys
import time
import unittest

import session_manager
from app import WindowTest, file_text, level_text
from dragging import drop_files

TUTORIAL = pathlib.Path(__file__).parents[2] / "data/levels/quest/tutorial.quest"
MAIN = ".* – Kyebox"


class Editing(WindowTest):
    def edit(self, path, board_size=(30, 20)):
        app = self.start(path)
        app.board_size = board_size
        app.keys("ctrl+e")
        app.window_box("Toolbox")
        time.sleep(0.5)
        app.see_window(MAIN)
        return app

    def edit_quest(self):
        return self.edit(self.write("story.quest", TUTORIAL.read_text(encoding="utf-8")), (80, 50))

    def draw_in(self, name):
        app = self.edit(self.write(name, file_text(level_text("A", "K*"))))
        app.drag((5, 5))
        return app

    def drafts(self):
        return list(self.home.rglob("*.draft"))


class Replacing(Editing):
    @unittest.skipIf("KYEBOX_DATA_DIRS" in os.environ,
                     "GTK 4.22 itself logs a critical for a drop on a window that is blocked")
    def test_a_panel_never_outlives_its_levels(self):
        other = self.write("other.kye", file_text(level_text("Other", "K*")))
        app = self.edit_quest()
        corner = app.square(2, 2)
        app.keys("F5", "Up", "Return")
        app.see_window("Say Something")
        drop_files(app, [other], corner)
        app.see_window("Say Something")

        app.activate("open-recent", "s", other.as_uri())
        app.see("Level 1 of 1: Other")
        app.see_no("What Happens|Cancel")
        app.see_window("other.kye – Kyebox")

    def test_dropping_no_files_does_nothing(self):
        app = self.start_with(level_text("A", "K**"))
        drop_files(app, [], app.square(2, 17))
        app.see_window(MAIN)
        app.keys("Right")
        app.see("Diamonds left: 1")

    def test_reverting_to_another_game(self):
        app = self.edit_quest()
        app.keys("3")
        self.write("story.quest", file_text(level_text("Kye Now", "K**")))
        app.activate("revert")
        app.see_window("Go back to the saved .*")
        app.keys("Return")
        app.see("Level 1 of 1: Kye Now")
        app.see_window(MAIN)
        app.keys("Right")
        app.see("Diamonds left: 1")

    def test_open_folder(self):
        for number in (1, 2):
            self.write(f"pack/{number}.kye", file_text(level_text(f"Part {number}", "K*")))
        app = self.start()
        app.keys("ctrl+shift+o")
        app.choose_file("Open Folder", self.home / "pack")
        app.see("Level 1 of 2: Part 1")


class Stopping(Editing):
    def test_a_signal_leaves_a_draft_of_the_last_stroke(self):
        app = self.draw_in("set.kye")
        app.process.terminate()
        self.assertEqual(app.process.wait(15), 0)
        self.assertEqual(len(self.drafts()), 1)

    def test_each_restore_question_has_the_keyboard(self):
        for name in ("one.kye", "two.kye"):
            app = self.draw_in(name) if not self.drafts() else self.draw_after_later(name)
            app.process.terminate()
            app.process.wait(15)
        app = self.start()
        titles = set()
        for _ in range(2):
            app.wait_for("a new question", lambda: self.desktop.active_title() not in titles
                         and self.desktop.active_title().startswith("Restore your"))
            app.see_window("Restore your unsaved work .*")
            titles.add(self.desktop.active_title())
            app.keys("Return")
        for name in ("one.kye", "two.kye"):
            app.window_box(f"{name} (unsaved) – Kyebox")

    def draw_after_later(self, name):
        app = self.start(self.write(name, file_text(level_text("B", "K*"))))
        app.see_window("Restore your unsaved work .*")
        app.keys("Escape")
        app.see_window(MAIN)
        app.keys("ctrl+e", "space")
        app.window_box(f"{name} (unsaved) – Kyebox")
        return app

    def test_a_held_lock_does_not_hold_up_a_win(self):
        app = self.start_with(level_text("A", "K*"), level_text("B", "K**"))
        progress = app.wait_for("the progress", lambda: next(self.home.rglob("progress"), None))
        lock = os.open(progress.parent, os.O_RDONLY)
        fcntl.flock(lock, fcntl.LOCK_EX)
        app.keys("Right")
        app.see_card("You won .*")
        app.keys("Return")
        app.see("Level 2 of 2: B")
        self.assertNotIn("won", progress.read_text())
        os.close(lock)
        app.wait_for("the win to be written", lambda: "won" in progress.read_text())


class LoggingOut(Editing):
    def test_unsaved_work_holds_it_up(self):
        manager = self.desktop.start(sys.executable, session_manager.__file__)
        self.assertEqual(self.next_line(manager), "ready")
        self.desktop.env["GDK_DEBUG"] = "portals"
        app = self.draw_in("set.kye")
        self.assertEqual(self.next_line(manager), "held 1 There are unsaved levels.")
        app.keys("ctrl+s")
        self.assertEqual(self.next_line(manager), "released")


class LosingTheDisplay(WindowTest):
    def test_the_last_move_is_kept(self):
        app = self.start_with(level_text("A", "K***"))
        app.keys("Right", "Right")
        app.see("Diamonds left: 1")
        self.desktop.server.terminate()
        app.process.wait(15)
        bookmark = next(self.home.rglob("bookmark/*.replay")).read_text()
        moves = bookmark.partition("inputs=")[2].split()
        self.assertEqual(sum(word.count("6") for word in moves if "*" not in word), 2)


if __name__ == "__main__":
    unittest.main()
