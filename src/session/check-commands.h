/* The editor's commands that ask the solver. */
#pragma once

#include "command.h"

extern const KbCommand kb_check_commands[];
