#include "tools.h"

#include <glib/gi18n.h>

const KbToolButton kb_tool_buttons[KB_BUTTON_COUNT] = {
    [TOOL_PENCIL] = {"win.tool", "pencil", N_("Pencil"),
                     N_("Click or drag to draw. The right button erases."), TRUE},
    [TOOL_LINE] = {"win.tool", "line", N_("Line"), N_("Drag from one end to the other."), TRUE},
    [TOOL_RECTANGLE] = {"win.tool", "rectangle", N_("Rectangle"), N_("Drag from corner to corner."),
                        TRUE},
    [TOOL_FILLED_RECTANGLE] = {"win.tool", "filled-rectangle", N_("Filled Rectangle"),
                               N_("Drag from corner to corner."), TRUE},
    [TOOL_FILL] = {"win.tool", "fill", N_("Fill"),
                   N_("Fills a patch of squares that are all alike."), TRUE},
    [TOOL_PICKER] = {"win.tool", "picker", N_("Picker"),
                     N_("Click a piece on the board to draw with it."), TRUE},
    [TOOL_MARQUEE] = {"win.tool", "marquee", N_("Marquee"),
                      N_("Drag to select, then to move. With Ctrl it copies."), TRUE},
    [KB_BUTTON_MIRROR_LEFT_RIGHT] = {"win.mirror-left-right", NULL, N_("Mirror Left and Right"),
                                     N_("Whatever you draw is drawn on the other side too."), TRUE},
    [KB_BUTTON_MIRROR_TOP_BOTTOM] = {"win.mirror-top-bottom", NULL, N_("Mirror Top and Bottom"),
                                     N_("Whatever you draw is drawn on the other side too."), TRUE},
    [KB_BUTTON_FLIP_LEFT_RIGHT] = {"win.flip-left-right", NULL, N_("Flip Left to Right"),
                                   N_("Flips what is selected.")},
    [KB_BUTTON_FLIP_TOP_BOTTOM] = {"win.flip-top-bottom", NULL, N_("Flip Top to Bottom"),
                                   N_("Flips what is selected.")},
    [KB_BUTTON_TURN] = {"win.turn", NULL, N_("Turn Clockwise"),
                        N_("Gives what is selected a quarter turn.")},
};

Tool kb_tool_named(const char *name)
{
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (g_str_equal(kb_tool_buttons[tool].target, name))
            return tool;
    }
    return TOOL_PENCIL;
}
