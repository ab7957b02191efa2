/*
 * A string of inputs as short text: words of digits, and words such as 5*120 for long runs.
 *
 * The caller frees what these return.
 */
#pragma once

#include "core/model/geometry.h"

/* A day at 60 ticks a second. */
#define MOST_INPUTS 5184000

char *inputs_to_text(const char *inputs);
char *inputs_from_text(const char *text, GError **error);
