/* The macro moves for Bombz. Each is sampled at random, and is many ticks long. */
#pragma once

#include "core/solve/trial.h"

/* Plays a move in the trial, which must be the calling thread's. FALSE if the move fails. */
gboolean bombz_play_move(Trial *trial, guint number);
