/*
 * Which of a gamepad's buttons has which role. Buttons go by the kernel's codes for them.
 *
 * A dialog that has its own use for a role installs the action "pad.ROLE", such as "pad.rewind".
 * One that wants every button installs "pad.button", whose parameter is the code.
 */
#pragma once

#include <glib.h>

typedef enum {
    KB_PAD_CONFIRM,
    KB_PAD_BACK,
    KB_PAD_PAUSE,
    KB_PAD_REWIND,
    KB_PAD_FAST,
    KB_PAD_ROLE_COUNT,
    KB_PAD_NO_ROLE,
} KbPadRole;

KbPadRole kb_pad_role_of(guint button);

/* For the settings and for actions. */
const char *kb_pad_role_id(KbPadRole role);

/* Translated. */
const char *kb_pad_role_name(KbPadRole role);
char *kb_pad_button_label(KbPadRole role);

/* A role that had this button takes the other's old one, so that none is left without. */
void kb_pad_role_assign(KbPadRole role, guint wanted);
