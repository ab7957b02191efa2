/* The commands of the Levels menu and the strip. */
#pragma once

#include "command.h"

extern const KbCommand kb_level_commands[];
