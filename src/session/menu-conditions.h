/* What a menu item may depend on, so that the menus show only what applies to the game and mode. */
#pragma once

#include "session.h"

/* `conditions` are names parted by spaces, each of which may be negated by a "!" before it. */
gboolean kb_session_meets(KbSession *session, const char *conditions);
