/* Which of a pad's buttons has which role. Buttons go by the kernel's codes for them. */
#pragma once

#include "gamepad.h"

KbPadRole kb_pad_role_of(guint button);

const char *kb_pad_role_name(KbPadRole role);
char *kb_pad_button_label(KbPadRole role);

/* Puts up an alert that gives the role to the next button pressed. */
void kb_pad_ask_for_button(GtkWindow *parent, KbPadRole role);

/* Returns whether `window` was such an alert, and so has taken the button. */
gboolean kb_pad_offer_button(GtkWindow *window, guint button);
