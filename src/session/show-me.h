/* Show Me: it rejoins a known win, or searches for one, or offers to go back to where there is one.
 */
#pragma once

#include "command.h"

extern const KbCommand kb_show_me_commands[];
