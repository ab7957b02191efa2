/* Optional part: how the editor offers the properties (property.h) that a level has. */
#pragma once

#include "game.h"

struct GameProperties {
    const char *label; /* of the Edit menu's item; marked for translation */

    /* The rest is for a game whose levels have a list of properties, and not just one. */
    const PropertySchema *const *schemas; /* those that can be added; NULL-terminated */

    /* Fills in a new property for the set's level at this index. */
    void (*suggest)(const LevelSet *set, guint index, Property *property);

    /* As a sentence, translated. */
    char *(*describe)(const Property *property);
};
