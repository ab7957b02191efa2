/* Chooses which of a tick's events is heard, and how loudly, limiting the rate of repeats. */
#pragma once

#include "game.h"

#define CUES_MAX_EVENTS 32

/* Sounds closer together than this would be a buzz. */
#define CUE_GAP (70 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    const char *sound; /* NULL for silence */
    int decibels;      /* 0, or less for a sound that is being repeated */
} Cue;

/* A run of one event, with no lull in it. */
typedef struct {
    gint64 happened_at, heard_at;
    int times_heard;
} CueRun;

/* What has been heard lately. It starts as zeros. */
typedef struct {
    const Game *game;
    CueRun runs[CUES_MAX_EVENTS];
} Cues;

/* At most one sound for a tick. The time is in microseconds. */
Cue cues_choose(Cues *cues, const Game *game, Events events, gint64 now);
