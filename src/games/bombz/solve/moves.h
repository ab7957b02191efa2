/* The moves that the solver tries. Each is a whole errand, chosen by chance. */
#pragma once

#include "core/solve/trial.h"

/* FALSE if the errand came to nothing. */
gboolean bombz_play_move(Trial *trial, guint number);
