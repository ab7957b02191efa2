/*
 * The marquee. Once moved, its contents float: what they pass over comes back when they move on,
 * and is covered for good only when the selection is dropped.
 */
#pragma once

#include "core/model/game-editing.h"
#include "core/model/game.h"

typedef struct {
    Area area; /* empty when nothing is selected; only contents that are too large overhang */
    int layer;
    Grid *contents; /* NULL until they float */
    Level *under;
} Selection;

Area inside_border(const Game *game, const Grid *board);

void selection_clear(Selection *selection);

/* Makes the contents float, if they don't yet, with either a gap or a copy left behind. */
void selection_lift(Selection *selection, const Game *game, const Level *level,
                    gboolean leave_copy);

/* Floats these contents over a level, as near `corner` as they fit. Takes the grid. */
void selection_float(Selection *selection, const Game *game, Grid *contents, const Level *level,
                     Point corner);

/* These need floating contents. */
void selection_move_to(Selection *selection, const Game *game, Point corner);
void selection_transform(Selection *selection, const Game *game, Transform transform);

/* Moves the contents within their area. What leaves by one side comes back by the other. */
void selection_roll(Selection *selection, Point step);

/* Unless it is opaque, what lies under an empty square shows through. */
Level *selection_compose(const Selection *selection, const Game *game, gboolean is_opaque);
