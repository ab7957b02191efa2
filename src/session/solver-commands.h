/* Show Me and Check Level. In the editor the solver starts from the top, and in play from here. */
#pragma once

#include "command.h"

extern const KbCommand kb_solver_commands[];
