#include "tools.h"

#include <glib/gi18n.h>

const KbToolButton kb_tool_buttons[KB_BUTTON_COUNT] = {
    [TOOL_PENCIL] = {"win.tool", N_("Pencil"),
                     N_("Click or drag to draw. The right button erases."), TRUE},
    [TOOL_LINE] = {"win.tool", N_("Line"), N_("Drag from one end to the other."), TRUE},
    [TOOL_RECTANGLE] = {"win.tool", N_("Rectangle"), N_("Drag from corner to corner."), TRUE},
    [TOOL_FILLED_RECTANGLE] = {"win.tool", N_("Filled Rectangle"),
                               N_("Drag from corner to corner."), TRUE},
    [TOOL_FILL] = {"win.tool", N_("Fill"), N_("Fills a patch of squares that are all alike."),
                   TRUE},
    [TOOL_PICKER] = {"win.tool", N_("Picker"), N_("Click a piece on the board to draw with it."),
                     TRUE},
    [TOOL_MARQUEE] = {"win.tool", N_("Marquee"),
                      N_("Drag to select, then to move. With Ctrl it copies."), TRUE},
    [KB_BUTTON_MIRROR_LEFT_RIGHT] = {"win.mirror-left-right", N_("Mirror Left and Right"),
                                     N_("Whatever you draw is drawn on the other side too."), TRUE},
    [KB_BUTTON_MIRROR_TOP_BOTTOM] = {"win.mirror-top-bottom", N_("Mirror Top and Bottom"),
                                     N_("Whatever you draw is drawn on the other side too."), TRUE},
    [KB_BUTTON_FLIP_LEFT_RIGHT] = {"win.flip-left-right", N_("Flip Left to Right"),
                                   N_("Flips what is selected.")},
    [KB_BUTTON_FLIP_TOP_BOTTOM] = {"win.flip-top-bottom", N_("Flip Top to Bottom"),
                                   N_("Flips what is selected.")},
    [KB_BUTTON_TURN] = {"win.turn", N_("Turn Clockwise"),
                        N_("Gives what is selected a quarter turn.")},
};
