/* Optional part: how the editor offers the properties (property.h) that a level has. */
#pragma once

#include "game.h"

struct GameProperties {
    const char *label; /* of the Edit menu's item; marked for translation */

    /* The rest is for a game whose levels have a list of properties, and not just one. */
    const PropertySchema *const *schemas; /* those that can be added; NULL-terminated */
    const char *title;                    /* of the list; marked for translation */

    /* Fills in a new property for the set's level at this index. */
    void (*suggest)(const LevelSet *set, guint index, Property *property);

    /* Makes that suit the property at `chosen`, and gives the place where it should be put. */
    guint (*attach)(const Level *level, guint chosen, Property *property);

    /* Gives a field whose value can't be taken, or -1. The level is as it was before the property
     * was filled in, and `former` is NULL if that is new. */
    int (*check)(const Level *level, const Property *former, const Property *property,
                 GError **error);

    /* As a sentence, translated. One that is listed under its owner need not name that. */
    char *(*describe)(const Property *property, gboolean is_owned);

    /* A new array with, for each property, the place of the one that it belongs to, or else its
     * own. An owner belongs to no other. */
    guint *(*find_owners)(const Level *level);

    /* These two change a set that is not yet shared. The first brings the rest into line with a
     * property that has been changed. The second takes with it whatever was that one's alone;
     * but what others say of it stays unless it goes `for_good`, since it may be pasted back. */
    void (*follow_change)(LevelSet *set, guint index, guint place, const Property *former);
    void (*remove)(LevelSet *set, guint index, guint place, gboolean for_good);

    /* The properties of `level` from `first` on are copies of some in `source`. Adds what belongs
     * to them there, and tells them apart from any in the set that they would be mistaken for. */
    void (*adopt)(const LevelSet *set, Level *level, guint first, const Level *source);

    /* The place of the property that is seen on a square, or -1; and how a chosen one is shown. */
    int (*find_at)(const Level *level, Point square);
    void (*mark)(const Level *level, guint place, Scene *scene);

    /* For a property with a PROPERTY_PATH: the level, with that one so many ticks along its way.
     * Sprites may lie outside it. */
    Scene *(*rehearse)(const Level *level, guint place, guint tick);

    /*
     * For PROPERTY_PICTURE: a value as a new array of Grid, one for each frame, and back. The
     * frames are of one size, no larger than a level. A cell is one of the first layer's, or else a
     * space.
     */
    GPtrArray *(*split_picture)(const char *value);
    char *(*join_picture)(const GPtrArray *frames);
    guint most_frames;
};
