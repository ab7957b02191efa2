/* Squares, and the keypad digits that lead from one to the next. */
#pragma once

#include <glib.h>

/* (0,0) is the top left, and y grows downward. */
typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Area;

/* What the player does in one tick: a keypad digit. A play is a string of them. */
typedef char Input;

#define INPUT_STAY '5'
#define INPUT_BUTTON '0' /* to a game that has no button, it is to stay */

static inline gboolean input_is_valid(Input input)
{
    return input >= '0' && input <= '9';
}

static inline Point input_direction(Input input)
{
    if (input == INPUT_BUTTON)
        return (Point){0, 0};
    return (Point){(input - '1') % 3 - 1, 1 - (input - '1') / 3};
}

static inline int sign(int number)
{
    return (number > 0) - (number < 0);
}

static inline Input input_toward(int dx, int dy)
{
    return (Input)(INPUT_STAY + sign(dx) - 3 * sign(dy));
}

static inline gboolean point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

/* The smallest area that holds both squares. */
static inline Area area_between(Point a, Point b)
{
    return (Area){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

static inline gboolean area_is_empty(Area area)
{
    return area.width <= 0 || area.height <= 0;
}

static inline Area area_intersection(Area a, Area b)
{
    int x = MAX(a.x, b.x);
    int y = MAX(a.y, b.y);

    return (Area){x, y, MIN(a.x + a.width, b.x + b.width) - x,
                  MIN(a.y + a.height, b.y + b.height) - y};
}

static inline gboolean area_contains(Area area, Point point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}
