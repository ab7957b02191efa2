/*
 * Decides which way a thumb means to go. On its way there it passes through other directions, and
 * in a puzzle each would be a step; so a direction counts only once it has lasted a moment.
 */
#pragma once

#include "core/model/geometry.h"

typedef struct KbSteering KbSteering;

KbSteering *kb_steering_new(guint sources);

/* Lets go first. */
void kb_steering_free(KbSteering *self);

/* `time` is the pad's own, in milliseconds, which stays true when the app is late in reading it. */
void kb_steering_aim(KbSteering *self, Point aim, gboolean is_on_d_pad, guint32 time);
