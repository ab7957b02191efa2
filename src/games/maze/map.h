/* A map as it is played: its squares, what lies on them, and who may go there. */
#pragma once

#include "core/model/level.h"

enum {
    MAZE_WIDTH = 28,
    MAZE_HEIGHT = 31,
    MAZE_SQUARES = MAZE_WIDTH * MAZE_HEIGHT,
    MAZE_NOWHERE = MAZE_SQUARES,
    MAZE_GHOSTS = 4,
};

/* The characters of a file. */
enum {
    MAZE_EMPTY = ' ',
    MAZE_WALL = '%',
    MAZE_DOOR = '-',
    MAZE_DOT = '.',
    MAZE_PILL = 'o',
    MAZE_START = 'C',
    MAZE_FIRST_HOME = '5',
};

#define MAZE_CHARACTERS "%-.oC5678"
#define MAZE_BOARD ((Area){0, 0, MAZE_WIDTH, MAZE_HEIGHT})

/* In reading order. */
typedef guint16 MazeSquare;

typedef enum {
    MAZE_UP,
    MAZE_RIGHT,
    MAZE_DOWN,
    MAZE_LEFT,
    MAZE_HEADINGS,
    MAZE_NO_HEADING = MAZE_HEADINGS,
} MazeHeading;

/* A set of headings, a bit for each. */
typedef unsigned MazeHeadingSet;

/* Each square but a wall is in one zone. Together they say where someone may go. */
typedef enum {
    MAZE_CORRIDORS = 1 << 0, /* all that the player can reach */
    MAZE_PENS = 1 << 1,      /* what lies between a home and the corridors, doors included */
    MAZE_PASSAGES = 1 << 2,  /* the other doors, and whatever they shut off */
    MAZE_GHOST_ZONES = MAZE_CORRIDORS | MAZE_PASSAGES,
    MAZE_ANYWHERE = MAZE_GHOST_ZONES | MAZE_PENS,
} MazeZones;

typedef struct {
    guint8 cells[MAZE_SQUARES]; /* empty, wall, door, dot or pill */
    guint8 zones[MAZE_SQUARES];
    MazeSquare start;
    MazeSquare homes[MAZE_GHOSTS]; /* MAZE_NOWHERE for a ghost that the map does without */
    guint16 dots;                  /* with the pills, before any was eaten */
} MazeMap;

static inline MazeSquare maze_square(int x, int y)
{
    return (MazeSquare)(y * MAZE_WIDTH + x);
}

static inline Point maze_point(MazeSquare square)
{
    return (Point){square % MAZE_WIDTH, square / MAZE_WIDTH};
}

static inline Point maze_direction(MazeHeading heading)
{
    return (Point){(heading == MAZE_RIGHT) - (heading == MAZE_LEFT),
                   (heading == MAZE_DOWN) - (heading == MAZE_UP)};
}

static inline Input maze_input(MazeHeading heading)
{
    return input_toward(maze_direction(heading).x, maze_direction(heading).y);
}

static inline MazeHeading maze_opposite(MazeHeading heading)
{
    return (heading + 2) % MAZE_HEADINGS;
}

static inline MazeHeadingSet maze_heading_bit(MazeHeading heading)
{
    return 1U << heading;
}

/* MAZE_NO_HEADING if there is none. */
static inline MazeHeading maze_first_heading(MazeHeadingSet headings)
{
    return (MazeHeading)g_bit_nth_lsf(headings | maze_heading_bit(MAZE_NO_HEADING), -1);
}

/* Each edge joins the opposite one, and that is all there is to a tunnel. */
static inline MazeSquare maze_beside(MazeSquare square, MazeHeading heading)
{
    Point at = maze_point(square), step = maze_direction(heading);

    return maze_square((at.x + step.x + MAZE_WIDTH) % MAZE_WIDTH,
                       (at.y + step.y + MAZE_HEIGHT) % MAZE_HEIGHT);
}

static inline gboolean maze_crosses_edge(MazeSquare square, MazeHeading heading)
{
    Point at = maze_point(square), step = maze_direction(heading);

    return !area_contains(MAZE_BOARD, (Point){at.x + step.x, at.y + step.y});
}

static inline gboolean maze_is_food(Cell cell)
{
    return cell == MAZE_DOT || cell == MAZE_PILL;
}

static inline gboolean maze_is_home(Cell cell)
{
    return cell >= MAZE_FIRST_HOME && cell < MAZE_FIRST_HOME + MAZE_GHOSTS;
}
