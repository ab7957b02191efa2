/* The app's GSettings. */
#pragma once

#include <gio/gio.h>

#include "core/model/scene.h"

GSettings *kb_settings(void);
Ink kb_chosen_ink(void);
