/* Whether there is a real GPU to draw with. */
#pragma once

#include <glib.h>

/* `root` is the folder that holds dev and sys. */
gboolean kb_has_gpu(const char *root);
