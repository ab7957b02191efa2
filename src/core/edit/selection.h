/*
 * The marquee. Once moved, its contents float: what they pass over comes back when they move on,
 * and is covered for good only when the selection is dropped.
 *
 * One that takes all layers lifts a thing out of its scenery. Each row's backdrop is whatever is
 * commonest just to the left and right of the area. That closes the gap, and unless the selection
 * is opaque as it is lifted, stays behind. The properties that stand in the area go with it.
 */
#pragma once

#include "core/model/game-editing.h"
#include "core/model/game.h"

typedef struct {
    Area area; /* empty when nothing is selected; only contents that are too large overhang */
    int layer; /* the one in hand */
    gboolean takes_all_layers;

    /* These are NULL until it floats. */
    Grid *contents[LEVEL_MAX_LAYERS]; /* of each layer that it takes */
    GArray *riders;                   /* the properties that go with it */
    Level *under;
    Level *source;       /* what it was lifted from */
    LevelSet *copied_to; /* NULL unless it is a copy, whose riders are new to this set */
    int first_bottom;    /* the row below the area, when it was lifted */
} Selection;

Area inside_border(const Game *game, const Grid *board);

void selection_clear(Selection *selection);

static inline gboolean selection_floats(const Selection *selection)
{
    return selection->under != NULL;
}

/* Makes the contents float, if they don't yet, and leaves a gap. */
void selection_lift(Selection *selection, const Game *game, const Level *level, gboolean is_opaque);

/* Floats these contents over one layer of a level, as near `corner` as they fit. Takes the grid. */
void selection_float(Selection *selection, const Game *game, Grid *contents, const Level *level,
                     Point corner);

/* These need floating contents. */
void selection_move_to(Selection *selection, const Game *game, Point corner);
void selection_transform(Selection *selection, const Game *game, Transform transform);

/* Floats them as a copy over the set's level at this index, which loses nothing by it. */
void selection_carry_to(Selection *selection, const LevelSet *set, guint index);

/* Keeps the properties, and none of the squares. */
void selection_drop_squares(Selection *selection);

/* Gives the set's level at this index what is left without them, and without all that belongs to
 * their properties. The set is not yet shared. `for_good` is as in game-properties.h. */
void selection_remove_from(const Selection *selection, LevelSet *set, guint index,
                           gboolean for_good);

/* Moves the contents within their area. What leaves by one side comes back by the other. */
void selection_roll(Selection *selection, const Game *game, Point step);

/* Unless it is opaque, what lies under an empty square shows through. */
Level *selection_compose(const Selection *selection, const Game *game, gboolean is_opaque);
