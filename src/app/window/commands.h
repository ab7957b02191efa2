/* A command of the window: what it does, its shortcuts, and when it can be used. */
#pragma once

#include "private.h"

#define IN_PLAY (MODE_PLAYING | MODE_TESTING)
#define ANY_MODE (IN_PLAY | MODE_EDITING | MODE_WATCHING)

#define TIMELY TRUE

typedef struct {
    const char *name;
    KbWindowFunc run;
    Mode modes;
    const char *shortcuts[3];
    gboolean (*is_possible)(KbWindow *self); /* optional */
    gboolean is_timely;                      /* whether that can change with any tick */
} Command;

/* Each ends with a NULL name. */
extern const Command kb_edit_commands[], kb_level_commands[];

GSimpleAction *kb_window_find_action(KbWindow *self, const char *name);
