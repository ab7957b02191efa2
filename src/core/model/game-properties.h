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

    /*
     * For PROPERTY_PICTURE: a value as a new array of Grid, one for each frame, and back. The
     * frames are of one size, no larger than a level. A cell is one of the first layer's, or else a
     * space.
     */
    GPtrArray *(*split_picture)(const char *value);
    char *(*join_picture)(const GPtrArray *frames);
    guint most_frames;
};
