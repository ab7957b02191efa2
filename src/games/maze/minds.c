#include "minds.h"

#include "sight.h"

/* Every way but back, unless that is the only one. */
static MazeWays onward(MazeWays exits, MazeHeading heading)
{
    MazeWays ways = exits & ~maze_way(maze_opposite(heading));

    return ways ? ways : exits;
}

static MazeHeading pick_at_random(MazeState *state, MazeWays ways)
{
    int count = maze_count_ways(ways);

    for (int skip = count > 1 ? maze_random(&state->chance, count) : 0; skip > 0; skip--)
        ways &= ways - 1;
    return maze_first_way(ways);
}

/* It follows his corridor round any bends. A ghost that is already in it has cut him off. */
static MazeSquare intercept(const MazeState *state, const MazeGhost *ghost)
{
    MazeWalker player = state->player.at;
    MazeHeading heading = player.heading;
    MazeSquare square = player.square;

    if (maze_exits(&state->map, square, MAZE_CORRIDORS) & maze_way(heading))
        square = maze_beside(square, heading);
    for (MazeSquare first = square; square != ghost->at.square;) {
        MazeWays exits = maze_exits(&state->map, square, MAZE_CORRIDORS);

        if (maze_count_ways(exits) != 2)
            return square;
        heading = maze_first_way(onward(exits, heading));
        square = maze_beside(square, heading);
        if (square == first)
            break; /* a ring has no junction */
    }
    return maze_walker_nearest(player);
}

MazeSquare maze_find_target(const MazeState *state, const MazeGhost *ghost)
{
    if (ghost->mode == MAZE_EYES)
        return ghost->home;
    if (ghost->mode != MAZE_AT_LARGE || ghost->is_frightened)
        return MAZE_NOWHERE;
    if (ghost->mind == MAZE_AGGRESSOR)
        return maze_walker_nearest(state->player.at);
    return ghost->mind == MAZE_INTERCEPTOR ? intercept(state, ghost) : ghost->trail;
}

static MazeZones zones_for(const MazeGhost *ghost)
{
    return ghost->mode == MAZE_AT_LARGE ? MAZE_HAUNTS : MAZE_ANYWHERE;
}

static gboolean has_strayed(const MazeGhost *ghost)
{
    return ghost->mind == MAZE_LOITERER && !ghost->is_frightened &&
           !area_contains(MAZE_LOITERING_AREA, maze_point(ghost->at.square));
}

gboolean maze_plan_route(const MazeState *state, const MazeGhost *ghost, MazeDistances *route)
{
    MazeSquare target = maze_find_target(state, ghost);

    if (target != MAZE_NOWHERE)
        maze_measure(route, &state->map, zones_for(ghost), &target, 1);
    else if (ghost->mode != MAZE_AT_LARGE)
        maze_measure_to_area(route, &state->map, MAZE_ANYWHERE, MAZE_BOARD);
    else if (has_strayed(ghost))
        maze_measure_to_area(route, &state->map, MAZE_HAUNTS, MAZE_LOITERING_AREA);
    else
        return FALSE;
    return route->steps[ghost->at.square] != MAZE_FAR;
}

MazeHeading maze_follow_route(const MazeState *state, const MazeGhost *ghost,
                              const MazeDistances *route)
{
    MazeWays exits = maze_exits(&state->map, ghost->at.square, zones_for(ghost));
    gboolean may_reverse = ghost->mode != MAZE_AT_LARGE ||
                           (state->rule_set == MAZE_PACCY && ghost->mind != MAZE_HUNTER);

    return maze_best_way(route, ghost->at.square,
                         may_reverse ? exits : onward(exits, ghost->at.heading));
}

/* Returns the way in which it sees him, if any. */
static MazeHeading look_for_player(const MazeState *state, MazeGhost *ghost)
{
    MazeHeading heading = maze_first_way(maze_sightings(state, ghost->at));

    if (heading != MAZE_NO_HEADING) {
        ghost->trail = maze_spot_player(state, ghost->at.square, heading);
        ghost->trail_heading = state->player.at.heading;
    }
    return heading;
}

static gboolean spoils_trail(const MazeMap *map, MazeWalker at)
{
    return maze_crosses_edge(at.square, maze_opposite(at.heading)) ||
           maze_exits(map, at.square, MAZE_PENS);
}

/* The ways that a hunter will consider. A trail always lies straight ahead. */
static MazeWays hunt(const MazeState *state, MazeGhost *ghost, MazeWays ways)
{
    if (spoils_trail(&state->map, ghost->at))
        ghost->trail = MAZE_NOWHERE;

    MazeHeading lead = look_for_player(state, ghost);

    if (lead == MAZE_NO_HEADING && ghost->trail == ghost->at.square) {
        lead = ghost->trail_heading;
        ghost->trail = MAZE_NOWHERE;
    } else if (lead == MAZE_NO_HEADING && ghost->trail != MAZE_NOWHERE) {
        lead = ghost->at.heading;
    }
    return ways & maze_way(lead) ? maze_way(lead) : ways;
}

static MazeWays flee(const MazeState *state, const MazeGhost *ghost, MazeWays exits)
{
    MazeWays safe = exits & ~maze_sightings(state, ghost->at);

    return onward(safe ? safe : exits, ghost->at.heading);
}

static MazeWays loiter(const MazeGhost *ghost, MazeWays ways)
{
    MazeWays central = 0;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        if (area_contains(MAZE_LOITERING_AREA, maze_point(maze_beside(ghost->at.square, heading))))
            central |= maze_way(heading);
    }
    return ways & central ? ways & central : ways;
}

MazeHeading maze_choose_way(MazeState *state, MazeGhost *ghost)
{
    MazeWays exits = maze_exits(&state->map, ghost->at.square, MAZE_HAUNTS);
    MazeWays ways = onward(exits, ghost->at.heading);
    gboolean is_at_large = ghost->mode == MAZE_AT_LARGE;
    MazeDistances route;

    if (is_at_large && ghost->is_frightened)
        ways = flee(state, ghost, exits);
    else if (is_at_large && ghost->mind == MAZE_HUNTER)
        ways = hunt(state, ghost, ways);
    else if (maze_plan_route(state, ghost, &route))
        return maze_follow_route(state, ghost, &route);
    else if (ghost->mind == MAZE_LOITERER)
        ways = loiter(ghost, ways);
    return pick_at_random(state, ways);
}

void maze_keep_watch(const MazeState *state, MazeGhost *ghost)
{
    if (ghost->is_frightened && maze_sightings(state, ghost->at))
        maze_walker_reverse(&ghost->at);
    else if (!ghost->is_frightened && ghost->mind == MAZE_HUNTER)
        look_for_player(state, ghost);
}
