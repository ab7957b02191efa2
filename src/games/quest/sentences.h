/* A room's details in the user's language. */
#pragma once

#include "core/model/detail.h"

char *quest_describe(const Detail *detail);
