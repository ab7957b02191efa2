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
    int first_bottom; /* the row below the area, when it was lifted */
} Selection;

Area inside_border(const Game *game, const Grid *board);

void selection_clear(Selection *selection);

static inline gboolean selection_floats(const Selection *selection)
{
    return selection->under != NULL;
}

/* Makes the contents float, if they don't yet, with either a gap or a copy left behind. */
void selection_lift(Selection *selection, const Game *game, const Level *level, gboolean leave_copy,
                    gboolean is_opaque);

/* Floats these contents over one layer of a level, as near `corner` as they fit. Takes the grid. */
void selection_float(Selection *selection, const Game *game, Grid *contents, const Level *level,
                     Point corner);

/* These need floating contents. */
void selection_move_to(Selection *selection, const Game *game, Point corner);
void selection_transform(Selection *selection, const Game *game, Transform transform);

/* Floats them over this level instead, which loses nothing by it. */
void selection_carry_to(Selection *selection, const Level *level);

/* Moves the contents within their area. What leaves by one side comes back by the other. */
void selection_roll(Selection *selection, const Game *game, Point step);

/* Unless it is opaque, what lies under an empty square shows through. */
Level *selection_compose(const Selection *selection, const Game *game, gboolean is_opaque);
