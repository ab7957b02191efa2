/*
 * Levels from a file's contents, whichever game they are for and however they were wrapped.
 *
 * Any thread may call these. They borrow their arguments, and the caller owns what they return.
 */
#pragma once

#include "core/model/game.h"

/* Four times what can be typed in an entry. */
#define LEVEL_FILE_LONGEST_LINE ((gsize)256 * 1024)

typedef struct {
    LevelSet *set;       /* NULL if there is an error among the problems */
    Problems *problems;  /* which name no file */
    gboolean is_foreign; /* it is not a level file at all, rather than one with a mistake */
} Reading;

Reading level_read(GBytes *bytes);

void reading_clear(Reading *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)
