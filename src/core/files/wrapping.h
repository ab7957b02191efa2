/*
 * What mail and forums put round a level file: quotation marks, fences, tags and indentation.
 *
 * Any thread may call these. They borrow their arguments, and the caller owns what they return.
 */
#pragma once

#include "core/model/text.h"

typedef enum {
    WRAPPING_NONE,
    WRAPPING_QUOTATION,
    WRAPPING_FENCE,
    WRAPPING_TAGS,
    WRAPPING_INDENTATION,
    WRAPPING_MACBINARY,
} Wrapping;

/* A text with one layer taken off. Lines keep their numbers: those that are left out are blank. */
typedef struct {
    Wrapping wrapping;
    guint line;    /* where it starts, from 1 */
    Text *inside;  /* only what was wrapped */
    Text *outside; /* only what stood round it, such as a greeting */
    Text *whole;   /* both, without the marks */
} Unwrapped;

/* Returns FALSE if the text seems to have no wrapping. It is a guess, for a reader to confirm. */
gboolean wrapping_remove(const Text *text, Unwrapped *unwrapped);

/* The data fork of a MacBinary file, or NULL if this is not one. */
GBytes *wrapping_remove_macbinary(GBytes *bytes);

/* The warning to give. It is static. */
const char *wrapping_describe(Wrapping wrapping);

void unwrapped_clear(Unwrapped *unwrapped);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Unwrapped, unwrapped_clear)
