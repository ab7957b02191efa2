/*
 * What a pad does, which depends on the window that is active. With none, it does nothing.
 * `sources` is the first of a run of numbers that belong to that pad, for play-input.h.
 */
#pragma once

#include <gtk/gtk.h>

#include "app/input/pad-roles.h"
#include "core/model/geometry.h"

GtkWindow *kb_pad_find_window(void);

void kb_pad_press_button(guint button, guint sources);
void kb_pad_release_button(KbPadRole role, guint sources);

/* In play: holds this way in place of the last. The centre only lets go. */
void kb_pad_hold(Point way, guint sources);

/* Whether the game in play takes a diagonal as two directions, each held by itself. */
gboolean kb_pad_ways_combine(void);

/* Outside play: moves the focus, or along a replay. Returns whether there was any such to move. */
gboolean kb_pad_nudge(Point way);

void kb_pad_pause(void);
