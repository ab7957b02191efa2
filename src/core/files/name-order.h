/* Levels come in the byte order of their files' names, which is not always what was meant. */
#pragma once

#include "core/model/problems.h"

/* Warns once if the names, in UTF-8 and in that order, have one like "level10" before "level2". Any
 * thread may call it. */
void check_name_order(const GPtrArray *names, Problems *problems);
