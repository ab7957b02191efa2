/* A room's properties in the user's language. */
#pragma once

#include "core/model/property.h"

char *quest_describe(const Property *property);
