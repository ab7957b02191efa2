/* Going to the library and back, and straight to another game. */
#pragma once

#include "command.h"

/* For a window that has nothing of the user's to show. Its levels do not count as recent until the
 * user goes on to them. */
void kb_start_at_front_door(KbSession *session);

extern const KbCommand kb_library_commands[];
