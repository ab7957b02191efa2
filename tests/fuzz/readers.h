/* Each reader that we wrote, put through its paces on any bytes. A fault aborts. */
#pragma once

#include <glib.h>

/* `reader` is a game's id, or one of the names in readers.c. The folder is for scratch files. */
void exercise_reader(const char *reader, GBytes *bytes, const char *folder);
