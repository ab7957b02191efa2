/*
 * Where -o writes: a file, or a stream that is already open, such as "-" or "/dev/stdout".
 *
 * Those that return a status have said what is wrong.
 */
#pragma once

#include "tool.h"

gboolean output_is_stream(const char *path);
gboolean output_is_stdout(const char *path);

/* For a picture or a replay: these must not replace levels. */
Status output_check(const char *path);

/* Likewise for this game's levels, which may replace only a file of the same game's, and only
 * one with no more than so many. */
Status output_check_for_levels(const char *path, const Game *game, guint most_replaced);

/* A file is replaced atomically. */
Status output_write(const char *path, GBytes *bytes);

Status output_fail(const char *path, const char *cause);
