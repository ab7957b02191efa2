/* A small set of levels for each game. Holding Right wins every level, and one tap does not. */
#pragma once

#include "core/support.h"

#define LEFT '4'
#define RIGHT '6'
#define DOWN '2'

typedef struct {
    const char *game;
    const char *name; /* of its file or folder */
    void (*write)(const char *name);
} Sample;

/* Three levels. Holding Down loses the first. */
extern const Sample kye_sample;

/* Two levels, in a folder. */
extern const Sample bombz_sample;

/* One screen, with its only dot to the right and a ghost to the left. */
extern const Sample maze_sample;

/* Two rooms. Walking right finds a key, then the second room, then the end. */
extern const Sample quest_sample;

extern const Sample *const all_samples[];

/* Writes it in this test's folder. The name is NULL for its own. */
GFile *write_sample(const Sample *sample, const char *name);
