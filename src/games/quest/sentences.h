/* A room's details in the user's language. */
#pragma once

#include "core/detail.h"

char *quest_describe(const Detail *detail);
