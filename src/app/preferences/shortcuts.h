/* The Keyboard Shortcuts window. It is made from the menus and the keys in use, so it can't be
 * stale. */
#pragma once

#include "app/widgets/panel.h"

#define KB_TYPE_SHORTCUTS kb_shortcuts_get_type()
G_DECLARE_FINAL_TYPE(KbShortcuts, kb_shortcuts, KB, SHORTCUTS, KbPanel)
