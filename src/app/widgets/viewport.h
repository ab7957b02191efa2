/* Which part of a zoomed board is in view. It needs no display. */
#pragma once

#include "core/model/geometry.h"
#include "pixel-grid.h"

typedef struct {
    KbPixelGrid grid;
    int width, height; /* of the widget */
    int columns, rows;
    int zoom; /* 1 fits the whole board */

    /* This point of the board, in squares, is as near that point of the widget as it can be. So it
     * stays put when the zoom or the widget's size changes. */
    graphene_point_t held, held_at;
} KbViewport;

KbSquares kb_viewport_place(const KbViewport *viewport);

/* The part of the board that is in view, in squares. */
graphene_rect_t kb_viewport_get_seen(const KbViewport *viewport);

/* Whole squares that cover that. Their number does not change with scrolling. */
Area kb_viewport_get_window(const KbViewport *viewport);

/* Holds whatever is now at this point of the widget. */
void kb_viewport_hold(KbViewport *viewport, graphene_point_t point);

void kb_viewport_scroll_to(KbViewport *viewport, float column, float row);
void kb_viewport_scroll_by(KbViewport *viewport, float dx, float dy); /* in the widget's units */

/* Scrolls no further than it takes to show all of the square. */
void kb_viewport_reveal(KbViewport *viewport, Point square);
