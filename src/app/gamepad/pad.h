/* One pad: makes its events into presses, releases and a direction. */
#pragma once

#include <libmanette.h>

typedef struct KbPad KbPad;

KbPad *kb_pad_new(ManetteDevice *device);

/* Lets go of all that it held, pauses if it was in use, and frees it. */
void kb_pad_unplug(KbPad *self);

/* The player has gone over to the keys or the pointer, so no pad is in use. */
void kb_pad_put_down(void);
