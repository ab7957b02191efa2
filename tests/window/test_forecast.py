"""Designing with the forecast, in the real window."""
import time
import unittest

from app import RIGHT, WindowTest, level_text

# A slider that falls down the fifth column shuts the corridor to the diamond.
YARD = level_text("Gate", "        5", "       55", "5555 5555", "K     *5", "55555555")


class Gate(WindowTest):
    def test_a_misplaced_clocker_is_found_moved_and_the_kept_moves_win(self):
        app = self.start_with(YARD)
        app.keys("ctrl+e")
        app.window_box("Toolbox")
        time.sleep(0.5)
        app.click("Autoslider", ".*button")
        app.drag((8, 1))
        app.click("Clocker", ".*button")
        app.drag((4, 1))

        app.activate("test-level")
        app.see("Diamonds left: 1")
        time.sleep(3)  # until the first shot has landed
        app.keys(*["Right"] * 7)
        app.see("Diamonds left: 1")
        app.keys("Escape")

        app.point_at(8, 1)
        app.see(r"\(8,1\) Autoslider: fires left at 0:01.4 \(stops on \(6,4\) at .*")
        app.keys("period", "period")
        app.see("0:00.2")
        app.drag((4, 1), button=RIGHT)
        app.drag((1, 1))
        app.point_at(8, 1)
        app.see(r"At the start: .* Autoslider: fires left at 0:01.4 \(stops on \(2,2\) at .*")

        app.keys("ctrl+shift+Return")
        app.see_card("You won “Gate”!")
        app.keys("Return")
        app.see_no("You won “Gate”!")
        app.see_no("Unproven")
        app.see_window(".* – Kyebox")
        app.drag((3, 4), (4, 4))
        app.see(r"The moves that won before now fail on \(2,4\) at .*")
        app.see("Unproven")


if __name__ == "__main__":
    unittest.main()
