/* The pause menu, which four directions and one button can work. */
#pragma once

#include "setup-dialog.h"

#define KB_TYPE_PAUSE_MENU kb_pause_menu_get_type()
G_DECLARE_FINAL_TYPE(KbPauseMenu, kb_pause_menu, KB, PAUSE_MENU, KbSetupDialog)

KbAlert *kb_pause_menu_new(KbSession *session);
