/*
 * The solver's estimate of how hard a level is: how many positions it tries before its first win,
 * as the median of three searches. No clock is read, so every machine gives the same. Any thread
 * may call, and the caller frees the texts, which are translated.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/play.h"

#define DIFFICULTY_GRADES 5
#define DIFFICULTY_MOST_POSITIONS 100000 /* at which a search is given up */

typedef struct {
    guint grade; /* from 1; 0 if there is no estimate */
    guint positions;
} Difficulty;

/* Blocks for up to several seconds. There is no estimate if it is cancelled. */
Difficulty difficulty_estimate(const Setup *setup, GCancellable *cancellable);

/* Such as "Difficulty 2 of 5, by the solver’s estimate (340 positions tried)". */
char *difficulty_describe(Difficulty difficulty);
const char *difficulty_explain(void);
