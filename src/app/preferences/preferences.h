/* The Preferences window. Each control is bound to its setting, so changes apply at once. */
#pragma once

#include "app/widgets/panel.h"

#define KB_TYPE_PREFERENCES kb_preferences_get_type()
G_DECLARE_FINAL_TYPE(KbPreferences, kb_preferences, KB, PREFERENCES, KbPanel)
