/* The app's GSettings. */
#pragma once

#include <gio/gio.h>

GSettings *kb_settings(void);
