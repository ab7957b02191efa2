/* The toolbox's buttons for tools and commands. */
#pragma once

#include "core/edit/stroke.h"

/* The first TOOL_COUNT are the tools, in Tool's order. */
typedef struct {
    const char *action;
    const char *name;
    const char *description;
    gboolean toggles;
} KbToolButton;

enum {
    KB_BUTTON_OPAQUE = TOOL_COUNT,
    KB_BUTTON_FLIP_LEFT_RIGHT,
    KB_BUTTON_FLIP_TOP_BOTTOM,
    KB_BUTTON_TURN,
    KB_BUTTON_MIRROR_LEFT_RIGHT,
    KB_BUTTON_MIRROR_TOP_BOTTOM,
    KB_BUTTON_COUNT,
};

extern const KbToolButton kb_tool_buttons[KB_BUTTON_COUNT];
