#include "repair.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pathfinding.h"

static Area area_of(MazeSquare square)
{
    return area_between(maze_point(square), maze_point(square));
}

static gboolean is_known(Cell cell)
{
    return cell == MAZE_EMPTY || (cell > 0 && cell < 128 && strchr(MAZE_CHARACTERS, (int)cell));
}

static void place_start(MazeMap *map, MazeSquare square, Problems *problems)
{
    if (map->start != MAZE_NOWHERE)
        problems_mark(problems, area_of(map->start),
                      _("there is a later start, so this one plays as an empty square"));
    map->start = square;
}

static void place_home(MazeMap *map, int ghost, MazeSquare square, Problems *problems)
{
    if (map->homes[ghost] != MAZE_NOWHERE)
        problems_mark(problems, area_of(map->homes[ghost]),
                      _("ghost %d has a later home, so this one plays as an empty square"),
                      ghost + 1);
    map->homes[ghost] = square;
}

static void report_unknown(Cell cell, MazeSquare square, Problems *problems)
{
    g_autofree char *name = cell_name(cell);

    problems_mark(problems, area_of(square),
                  _("“%s” is an unknown character; it plays as an empty square"), name);
}

static void read_cells(const Grid *grid, MazeMap *map, Problems *problems)
{
    map->start = MAZE_NOWHERE;
    for (int ghost = 0; ghost < MAZE_GHOSTS; ghost++)
        map->homes[ghost] = MAZE_NOWHERE;
    for (int square = 0; square < MAZE_SQUARES; square++) {
        Cell cell = grid->cells[square];

        map->cells[square] = MAZE_EMPTY;
        if (cell == MAZE_START)
            place_start(map, square, problems);
        else if (maze_is_home(cell))
            place_home(map, (int)cell - MAZE_FIRST_HOME, square, problems);
        else if (is_known(cell))
            map->cells[square] = cell;
        else
            report_unknown(cell, square, problems);
    }
}

static void supply_start(MazeMap *map, Problems *problems)
{
    const guint8 *found = memchr(map->cells, MAZE_DOT, MAZE_SQUARES);

    found = found ? found : memchr(map->cells, MAZE_EMPTY, MAZE_SQUARES);
    map->start = found ? (MazeSquare)(found - map->cells) : maze_square(1, 1);
    map->cells[map->start] = MAZE_EMPTY;
    problems_mark(problems, area_of(map->start),
                  _("there is no start; the player is put at (%d,%d)"), maze_point(map->start).x,
                  maze_point(map->start).y);
}

/* Gives a new zone to all of an old one that is joined to a square. */
static void flood(MazeMap *map, MazeSquare from, MazeZones old, MazeZones zone)
{
    MazeDistances distances;

    maze_find_distances(&distances, map, old, &from, 1);
    for (int square = 0; square < MAZE_SQUARES; square++) {
        if (distances.steps[square] != MAZE_FAR)
            map->zones[square] = zone;
    }
}

static void find_zones(MazeMap *map)
{
    for (int square = 0; square < MAZE_SQUARES; square++) {
        gboolean is_shut = map->cells[square] == MAZE_WALL || map->cells[square] == MAZE_DOOR;

        map->zones[square] = is_shut ? 0 : MAZE_PASSAGES;
    }
    flood(map, map->start, MAZE_PASSAGES, MAZE_CORRIDORS);
    for (int square = 0; square < MAZE_SQUARES; square++) {
        if (map->cells[square] == MAZE_DOOR)
            map->zones[square] = MAZE_PASSAGES;
    }
    for (int ghost = 0; ghost < MAZE_GHOSTS; ghost++) {
        if (map->homes[ghost] != MAZE_NOWHERE && map->zones[map->homes[ghost]] == MAZE_PASSAGES)
            flood(map, map->homes[ghost], MAZE_PASSAGES, MAZE_PENS);
    }
}

/* A dot that can't be eaten would keep the screen from ever ending. */
static void count_dots(MazeMap *map, Problems *problems)
{
    map->dots = 0;
    for (int square = 0; square < MAZE_SQUARES; square++) {
        if (!maze_is_food(map->cells[square]))
            continue;
        if (map->zones[square] == MAZE_CORRIDORS) {
            map->dots++;
            continue;
        }
        problems_mark(problems, area_of(square), "%s",
                      map->cells[square] == MAZE_DOT
                          ? _("this dot is out of reach; the map plays without it")
                          : _("this pill is out of reach; the map plays without it"));
        map->cells[square] = MAZE_EMPTY;
    }
    if (map->dots == 0)
        problems_mark(problems, area_of(map->start),
                      _("there are no dots to eat; the screen ends as soon as it starts"));
}

static gboolean is_unmatched_tunnel(const MazeMap *map, MazeSquare square)
{
    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        if (maze_crosses_edge(square, heading) && !map->zones[maze_beside(square, heading)])
            return map->zones[square] != 0;
    }
    return FALSE;
}

static void check_tunnels(const MazeMap *map, Problems *problems)
{
    for (int square = 0; square < MAZE_SQUARES; square++) {
        if (is_unmatched_tunnel(map, square))
            problems_mark(problems, area_of(square),
                          _("this tunnel meets a wall on the opposite edge; it is a dead end"));
    }
}

static void check_homes(const MazeMap *map, Problems *problems)
{
    MazeDistances distances;

    maze_find_distances(&distances, map, MAZE_ANYWHERE, &map->start, 1);
    for (int ghost = 0; ghost < MAZE_GHOSTS; ghost++) {
        MazeSquare home = map->homes[ghost];

        if (home != MAZE_NOWHERE && distances.steps[home] == MAZE_FAR)
            problems_mark(problems, area_of(home), _("ghost %d can't get out; it stays at home"),
                          ghost + 1);
    }
}

void maze_repair_map(const Level *level, MazeMap *map, Problems *problems)
{
    read_cells(level->layers[0], map, problems);
    if (map->start == MAZE_NOWHERE)
        supply_start(map, problems);
    find_zones(map);
    if (!maze_exits(map, map->start, MAZE_CORRIDORS)) {
        problems_mark(problems, area_of(map->start), _("the player is walled in"));
        problems = NULL; /* or every dot and ghost would be reported too */
    }
    count_dots(map, problems);
    check_tunnels(map, problems);
    check_homes(map, problems);
}
