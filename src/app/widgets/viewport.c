#include "viewport.h"

#include <math.h>

/* What is shorter than the space is centred in it. */
static float keep_in_view(float start, float length, int space)
{
    float spare = (float)space - length;

    return spare >= 0 ? floorf(spare / 2) : CLAMP(start, spare, 0);
}

KbSquares kb_viewport_place(const KbViewport *viewport)
{
    KbSquares fitted = kb_pixel_grid_fit(viewport->grid, viewport->width, viewport->height,
                                         viewport->columns, viewport->rows);
    float square = fitted.square * (float)viewport->zoom;

    if (viewport->zoom == 1)
        return fitted;
    return (KbSquares){
        fitted.square_pixels * viewport->zoom, square,
        kb_pixel_grid_snap(viewport->grid,
                           keep_in_view(viewport->held_at.x - viewport->held.x * square,
                                        square * (float)viewport->columns, viewport->width),
                           keep_in_view(viewport->held_at.y - viewport->held.y * square,
                                        square * (float)viewport->rows, viewport->height))};
}

graphene_rect_t kb_viewport_get_seen(const KbViewport *viewport)
{
    KbSquares squares = kb_viewport_place(viewport);

    return GRAPHENE_RECT_INIT(MAX(0, -squares.origin.x / squares.square),
                              MAX(0, -squares.origin.y / squares.square),
                              MIN(viewport->columns, viewport->width / squares.square),
                              MIN(viewport->rows, viewport->height / squares.square));
}

Area kb_viewport_get_window(const KbViewport *viewport)
{
    if (viewport->zoom == 1)
        return (Area){0, 0, viewport->columns, viewport->rows};

    graphene_rect_t seen = kb_viewport_get_seen(viewport);
    int width = MIN((int)seen.size.width + 2, viewport->columns);
    int height = MIN((int)seen.size.height + 2, viewport->rows);

    return (Area){MIN((int)seen.origin.x, viewport->columns - width),
                  MIN((int)seen.origin.y, viewport->rows - height), width, height};
}

void kb_viewport_hold(KbViewport *viewport, graphene_point_t point)
{
    KbSquares squares = kb_viewport_place(viewport);

    viewport->held = (graphene_point_t){(point.x - squares.origin.x) / squares.square,
                                        (point.y - squares.origin.y) / squares.square};
    viewport->held_at = point;
}

void kb_viewport_scroll_to(KbViewport *viewport, float column, float row)
{
    viewport->held = (graphene_point_t){column, row};
    viewport->held_at = (graphene_point_t){0, 0};
}

void kb_viewport_scroll_by(KbViewport *viewport, float dx, float dy)
{
    kb_viewport_hold(viewport, (graphene_point_t){dx, dy});
    viewport->held_at = (graphene_point_t){0, 0};
}

void kb_viewport_reveal(KbViewport *viewport, Point square)
{
    graphene_rect_t seen = kb_viewport_get_seen(viewport);
    float x = (float)square.x;
    float y = (float)square.y;

    kb_viewport_scroll_to(viewport, CLAMP(seen.origin.x, x + 1 - seen.size.width, x),
                          CLAMP(seen.origin.y, y + 1 - seen.size.height, y));
}
