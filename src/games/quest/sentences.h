/* A room's properties in the user's language. */
#pragma once

#include "core/model/property.h"

/* An action that `is_owned` is listed under its prop, and does not name that again. */
char *quest_describe(const Property *property, gboolean is_owned);
