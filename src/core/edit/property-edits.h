/* Changes to the current level's properties (game-properties.h). Each is one step of undo. */
#pragma once

#include "document.h"

/* A line of the list of a level's properties. */
typedef struct {
    guint place;
    guint owner; /* the place of the one that it is listed under, or its own */
} PropertyLine;

/* A new array of PropertyLine, in which each property is followed by those that it owns. */
GArray *property_lines_new(const Game *game, const Level *level);

/* The place of the one before (-1) or after (1) it that it could change places with, or -1. */
int property_find_neighbour(const Game *game, const Level *level, guint place, int way);

/* A copy of the current level with a new property to be filled in, which suits the one at `chosen`,
 * unless that is -1. Gives the new one's place. */
Level *property_propose(const Document *document, const PropertySchema *schema, int chosen,
                        guint *place);

/* The document's set with that level for its current one, in which the property at `place` is new
 * or has been changed. What does not apply is cleared, and what depends on it is made to follow.
 * Returns NULL if it is refused; then `field` is the one to mend, or -1. */
LevelSet *property_try(const Document *document, const Level *level, guint place, int *field,
                       GError **error);

/* Commits what property_try gave. */
void edit_property(Document *document, const LevelSet *set, guint place);

void edit_remove_property(Document *document, guint place, gboolean for_good);
void edit_swap_properties(Document *document, guint place, guint other);
