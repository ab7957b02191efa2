/* Edits the current level's name, hint and congratulation. It closes if the level changes. */
#pragma once

#include "app/widgets/dialog.h"

#define KB_TYPE_LEVEL_INFO kb_level_info_get_type()
G_DECLARE_FINAL_TYPE(KbLevelInfo, kb_level_info, KB, LEVEL_INFO, KbDialog)

/* It has the fields that the game has, and the keyboard starts in `first`. */
KbAlert *kb_level_info_new(KbSession *session, Field first);
