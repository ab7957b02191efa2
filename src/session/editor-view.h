/* What the board shows while a session is editing. The caller owns what these return. */
#pragma once

#include "session.h"

/* Those of the level with the gesture so far. */
Problems *kb_find_editor_faults(KbSession *session);

/* The level or its forecast, with the faults, the selection, and what is under the cursor. */
Scene *kb_show_editor(KbSession *session, const Problems *faults, gboolean has_cursor);

char *kb_describe_cursor(KbSession *session);
