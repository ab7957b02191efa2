/* Which keys do what in play. Each control has some fixed keys, and one that the user can change.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/model/geometry.h"

typedef enum {
    /* The directions come first, in the keypad's order, with Pause where "stay" would be. */
    KB_CONTROL_PAUSE = INPUT_STAY - '1',
    KB_CONTROL_REWIND = 9,
    KB_CONTROL_WAIT,
    KB_CONTROL_FAST,
    KB_CONTROL_COUNT,
    KB_CONTROL_NONE,
} KbControl;

KbControl kb_key_to_control(guint keyval, guint keycode);

/* Whether it is a key for rewinding or for Undo, either of which answers an offer to rewind. */
gboolean kb_key_goes_back(guint keyval, guint keycode, GdkModifierType held);

/* The direction that a control stands for, or 0. */
Input kb_control_to_input(KbControl control);

const char *kb_control_name(KbControl control);

/* What the changeable key is on the keyboard's present layout. */
guint kb_control_keyval(KbControl control);
char *kb_control_key_label(KbControl control);

/* A control that had this key takes the other's old one, so that none is left without. */
void kb_control_assign(KbControl control, guint keycode);
