/*
 * What a level holds besides its squares and texts, such as a time limit.
 *
 * A property owns its values, and the setters copy. Its schema is static.
 */
#pragma once

#include "geometry.h"

#define PROPERTY_MAX_FIELDS 12

typedef struct Level Level;
typedef struct LevelSet LevelSet;
typedef struct Property Property;

/* The ids are for files and scripts. The labels are marked for translation. */
typedef struct {
    const char *id, *label;
    int number; /* optional; it is shown after the label */
} GameChoice;

/* Translated. */
char *game_choice_name(const GameChoice *choice);

typedef enum {
    PROPERTY_NUMBER,
    PROPERTY_TEXT,
    PROPERTY_CHOICE,  /* a choice's id; any other value is kept until one is chosen */
    PROPERTY_LEVEL,   /* the name of a level in the set, which follows that level's renaming */
    PROPERTY_SQUARE,  /* "X,Y" on the level that the field before names, or else on this one */
    PROPERTY_PICTURE, /* a choice's id, or a drawing in the game's own form (game-properties.h) */
    PROPERTY_PATH,    /* "DX,DY DX,DY", each counted from the property's square; it may be empty */
} PropertyType;

typedef struct {
    const char *label; /* marked for translation; NULL after a schema's last field */
    PropertyType type;
    int least, most;           /* for a number; a path has at most so many stops */
    const GameChoice *choices; /* ends with a NULL id */

    /* Optional, for a text: what has been written elsewhere, to pick from; the level's own first.
     */
    GStrv (*suggest)(const LevelSet *set, const Level *level);
    gboolean is_only_picked; /* nothing else would make sense, so it is not typed */
    gboolean is_prose;       /* it may run to a few sentences */

    /* Optional, for a text: what it means if it is left empty, translated; or NULL for nothing. */
    const char *(*name_blank)(const Property *property);

    /* While it is empty it is no part of a digest, so adding such a field changes no board's. */
    gboolean is_optional;

    /* Optional: whether it means anything, given the other values. If not it should be empty. */
    gboolean (*applies)(const Property *property);
} PropertyField;

/* One kind of property, and the fields that it has. */
typedef struct {
    const char *id;
    const char *name; /* marked for translation */
    PropertyField fields[PROPERTY_MAX_FIELDS + 1];
    gboolean is_fixed; /* every level has just one */
} PropertySchema;

struct Property {
    const PropertySchema *schema;
    char *values[PROPERTY_MAX_FIELDS]; /* one for each field, as text */
};

/* With every field empty. */
Property *property_new(const PropertySchema *schema);
Property *property_copy(const Property *property);
void property_free(Property *property);
gboolean property_equal(const Property *a, const Property *b);

/* The first of that type, or -1. */
int property_find_field(const Property *property, PropertyType type);

/* As the field says, if it does. */
gboolean property_applies(const Property *property, int field);
const char *property_name_blank(const Property *property, int field);

void property_set(Property *property, int field, const char *value);
void property_set_number(Property *property, int field, int number);
int property_number(const Property *property, int field);
void property_set_square(Property *property, int field, Point square);
Point property_square(const Property *property, int field);

/* A path's stops, as a new array of Point, and back. */
GArray *property_dup_stops(const Property *property, int field);
void property_set_stops(Property *property, int field, const GArray *stops);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Property, property_free)
