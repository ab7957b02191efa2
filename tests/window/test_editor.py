"""Drawing levels in the real window."""
import time
import unittest

from app import RIGHT, WindowTest, file_text, level_text


def rows_of(path, level=0):
    return path.read_bytes().decode().split("\r\n")[4 + 23 * level:][:20]


class Editor(WindowTest):
    def edit(self, *levels):
        app = self.start_with(*levels)
        app.keys("ctrl+e")
        self.wait_for_editor(app)
        return app

    def wait_for_editor(self, app):
        app.window_box("Toolbox")
        time.sleep(0.5)  # for the windows to find their places
        app.see_window(".* – Kyebox")

    def save(self, app):
        app.see_window(r".*\(unsaved\).*")
        app.keys("ctrl+s")
        app.see_window("set.kye – Kyebox")
        return self.home / "set.kye"

    def rename(self, app, name):
        app.keys("F2")
        app.see_window("Level Info")
        app.enter(name)
        app.see_window(".* – Kyebox")

    def test_draws_tests_saves_and_reopens_two_levels(self):
        app = self.start()
        app.keys("ctrl+n")
        app.see_window("A new level for which game.")
        app.keys("Return")
        self.wait_for_editor(app)
        app.drag((3, 3), (20, 3))
        app.drag((10, 3), button=RIGHT)
        app.click("Kye")
        app.drag((23, 9))
        self.rename(app, "First")

        app.click("Test")
        app.see("Lives: 4")
        time.sleep(0.2)
        app.drag((25, 9), hold=0.8)
        app.see_card("You won “First”!")
        app.see("Back to the Editor")
        app.keys("Return")
        app.see_no("Lives: 4")
        time.sleep(0.3)  # the bars come back, and move what is to be clicked
        app.see_window(".* – Kyebox")

        app.click("Add")
        app.click("Soft block")
        app.click("Filled Rectangle")
        app.drag((6, 6), (8, 7))
        app.keys("ctrl+s")
        app.choose_file("Save Levels", self.home / "two.kye")
        app.see_window("two.kye – Kyebox")
        app.quit()

        path = self.home / "two.kye"
        self.assertEqual(rows_of(path)[3], "5  4555556 4555555556        5")
        self.assertEqual(rows_of(path)[9], "5                      K *   5")
        self.assertEqual(rows_of(path, 1)[6:8], ["5     eee                    5"] * 2)
        self.start(path).see("Level 1 of 2: First")

    def test_keyboard_alone_and_shortcuts_from_the_toolbox(self):
        app = self.edit(level_text("Keys", "K*b"))
        app.keys("i", "Right", "Right", "space", "l", "Down", "Return", "Right", "Right", "Return")
        app.see(r"\(5,2\) Block")
        app.keys("Delete", "Left", "Delete", "F6")
        app.see_window("Toolbox")
        app.keys("ctrl+z", "alt+f")
        app.see_window(".* – Kyebox")
        app.keys("s")
        app.see_window("set.kye – Kyebox")
        self.assertEqual(rows_of(self.home / "set.kye")[2][:7], "5  bb  ")

    def test_the_toolbox_opens_beside_the_board_and_comes_back(self):
        app = self.edit(level_text("A", "K*"))
        x, _, width, _ = app.window_box("set.kye – Kyebox")
        place = app.window_box("Toolbox")
        self.assertGreaterEqual(place[0], x + width)
        app.keys("ctrl+t")
        app.see_no("Toolbox")
        app.keys("ctrl+t")
        app.wait_for("the toolbox to return", lambda: app.window_box("Toolbox") == place)

    def test_selection_survives_a_test_and_goes_through_the_clipboard(self):
        app = self.edit(level_text("A", "K*", "r7"))
        app.keys("m")
        app.drag((1, 2), (2, 2))
        app.keys("ctrl+r")
        app.see("Lives: 4")
        app.keys("ctrl+e", "h", "ctrl+c", "Escape")
        app.point_at(5, 5)
        app.keys("ctrl+v")
        app.see(r"\(5,5\) Wall, round at the top right")
        rows = rows_of(self.save(app))
        self.assertEqual([rows[2][:3], rows[5][:7]], ["59l", "5    9l"])

    def test_pieces_are_found_turned_picked_and_nudged(self):
        app = self.edit(level_text("A", "K*c"))
        app.keys("slash")
        app.see_window("Toolbox")
        app.enter("slider left")  # nearly every letter of which is a tool's key
        app.see_window(".* – Kyebox")
        app.point_at(2, 3)
        self.desktop.xdo("click", 5)
        app.keys("t")
        app.drag((2, 3))
        self.desktop.xdo("keydown", "ctrl")
        app.drag((3, 1))
        self.desktop.xdo("keyup", "ctrl")
        app.drag((3, 3))
        app.keys("4", "l", "Right", "Return", "Right")
        app.see(r"2 × 1 from \(4,3\)")
        app.keys("Return", "m")
        app.drag((3, 3))
        app.keys("Down")
        app.see(r"\(3,4\) Clocker.*")
        self.assertEqual([row[:7] for row in rows_of(self.save(app))[3:5]], ["5 r rr ", "5  c   "])

    def test_faults_and_shooters_are_explained(self):
        app = self.edit(level_text("A", "K A*"))
        app.point_at(3, 1)
        app.see(r"\(3,1\) Autoslider: fires .*")
        app.drag((4, 1), button=RIGHT)
        app.see("There is no diamond.*")

    def test_dragging_a_thumbnail_reorders(self):
        app = self.edit(*(level_text(name, "K*") for name in "ABC"))
        (x, y, _, _), (to, _, _, _) = app.box(app.see(r"1\. A")), app.box(app.see(r"3\. C"))
        app.drag_and_drop((x + 30, y - 20), (to + 75, y - 20))
        app.see("Level 3 of 3: A")
        app.see(r"1\. B")

    def test_a_thumbnail_dragged_to_the_end_scrolls_the_strip(self):
        app = self.edit(*(level_text(f"L{i}", "K*") for i in range(10)))
        x, y, width, _ = app.box(app.see("Levels", "grid|table"))
        app.drag_and_drop((x + 50, y + 30), (x + width - 12, y + 30), linger=1.5)
        app.see("Level 10 of 10: L0")

    def test_level_info_opens_at_its_field_and_is_one_step_of_undo(self):
        app = self.edit(level_text("A", "K*"))
        app.keys("F3")
        app.see_window("Level Info")
        app.type("Look left.")
        app.keys("shift+Tab")
        app.enter("B")
        app.see("Level 1 of 1: B")
        app.see("Look left.")
        app.see_window(r".*\(unsaved\).*")
        app.keys("ctrl+z")
        app.see_window("set.kye – Kyebox")
        app.keys("ctrl+alt+n")
        app.wait_for("a second window", lambda: sum(
            window.name.endswith(" – Kyebox") for window in app.root.children()) == 2)

    def test_the_strip_scrolls_has_a_menu_and_opens_into_an_overview(self):
        app = self.edit(*(level_text(f"L{i}", "K*" if i != 2 else " K") for i in range(10)))
        app.see("1 fault")
        x, y, _, _ = app.box(app.see("Levels", "grid|table"))
        self.desktop.xdo("mousemove", x + 50, y + 30, "click", 5, "sleep", 0.2, "click", RIGHT)
        app.see("Level 2 of 10: L1")
        app.keys("u")
        app.see("Level 3 of 11: L1 2")

        app.click("Overview")
        app.see_window("Overview")
        app.keys("Menu")
        time.sleep(0.3)
        app.keys("d")
        app.see("10 levels")
        x, y, _, _ = app.window_box("Overview")
        app.drag_and_drop((x + 70, y + 70), (x + 780, y + 200))
        app.see("Level 10 of 10: L0")
        app.keys("Left", "Return")
        app.see_window(".* – Kyebox")
        app.see("Level 9 of 10: L9")

    def test_reopening_its_own_file_gives_what_was_just_saved(self):
        app = self.edit(level_text("A", "K*"))
        app.keys("Down", "Down", "Right", "Return", "Right")  # a stroke that is never ended
        self.rename(app, "B")
        app.keys("alt+f", "r", "Return")
        app.see_window("Save the changes to “set.kye”\\?")
        app.keys("Return")
        app.see("Lives: 4")
        app.see("Level 1 of 1: B", timeout=0)
        self.assertEqual(rows_of(self.home / "set.kye")[3][:5], "5 46 ")

    def test_abort_edit_asks_then_goes_back(self):
        app = self.edit(level_text("A", "K*"))
        self.rename(app, "B")
        app.activate("abort-edit")
        app.see_window("Abort this edit\\?")
        app.keys("Return")
        app.see_window("set.kye – Kyebox")
        app.see("Level 1 of 1: A")
        app.see_no("Toolbox")

    def test_work_comes_back_after_a_crash(self):
        app = self.edit(level_text("A", "K*"))
        app.drag((4, 4), (6, 4))
        drafts = self.home / ".local/share/kyebox/drafts"
        app.wait_for("a draft", lambda: list(drafts.glob("*.draft")))
        app.kill_once_settled()

        app = self.start()
        app.see_window("Restore your unsaved work on “set.kye”\\?")
        app.keys("Return")
        self.wait_for_editor(app)
        self.assertEqual(rows_of(self.save(app))[4][:8], "5   456 ")
        self.assertEqual(list(drafts.iterdir()), [])

    def test_asks_before_losing_work_of_either_side(self):
        app = self.edit(level_text("A", "K*"))
        self.rename(app, "Mine")
        for shortcut in ("ctrl+n", "ctrl+w", "ctrl+q"):
            app.keys(shortcut)
            app.see_window("Save the changes to “set.kye”\\?")
            app.keys("Escape")
            app.see_window(r".*\(unsaved\).*")

        path = self.write("set.kye", file_text(level_text("Theirs", "K*")))
        path.chmod(0o444)
        app.keys("ctrl+s")
        app.see_window("Something else has changed “set.kye”.")
        app.click("Replace")
        app.see("The file is read-only. Your changes are still here.")
        self.assertIn(b"Theirs", path.read_bytes())
        app.click("Cancel")
        app.see("Level 1 of 1: Mine")


if __name__ == "__main__":
    unittest.main()
