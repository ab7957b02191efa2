/* Which of a level's properties are listed, when some are folded away under their owners. */
#pragma once

#include "property-edits.h"

typedef enum {
    FOLD_NONE, /* it owns nothing */
    FOLD_CLOSED,
    FOLD_OPEN,
} Fold;

typedef struct {
    guint place, owner; /* as in PropertyLine */
    Fold fold;
} OutlineRow;

typedef struct PropertyOutline PropertyOutline;

/* The owners of a level with a long list begin closed. An owner is known by its first value, so it
 * stays as it is while the level is edited. */
PropertyOutline *property_outline_new(const Game *game, const Level *level);
void property_outline_free(PropertyOutline *outline);

/* A new array of OutlineRow. */
GArray *property_outline_list(const PropertyOutline *outline, const Level *level);

/* Opens or closes the property's owner, which may be itself. Gives the owner's place. */
guint property_outline_fold(PropertyOutline *outline, const Level *level, guint place, Fold fold);
void property_outline_fold_all(PropertyOutline *outline, Fold fold);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PropertyOutline, property_outline_free)
