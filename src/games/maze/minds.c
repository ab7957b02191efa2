#include "minds.h"

#include "sight.h"

/* Every exit but the one behind, unless that is the only one. */
static MazeHeadingSet onward(MazeHeadingSet exits, MazeHeading heading)
{
    MazeHeadingSet headings = exits & ~maze_heading_bit(maze_opposite(heading));

    return headings ? headings : exits;
}

static MazeHeading pick_at_random(MazeState *state, MazeHeadingSet headings)
{
    int count = maze_count_headings(headings);

    for (int skip = count > 1 ? maze_random(&state->random_state, count) : 0; skip > 0; skip--)
        headings &= headings - 1;
    return maze_first_heading(headings);
}

/* Follows the player's corridor round any bends. A ghost already in it heads for the player. */
static MazeSquare intercept(const MazeState *state, const MazeGhost *ghost)
{
    MazeWalker player = state->player.at;
    MazeHeading heading = player.heading;
    MazeSquare square = player.square;

    if (maze_exits(&state->map, square, MAZE_CORRIDORS) & maze_heading_bit(heading))
        square = maze_beside(square, heading);
    for (MazeSquare first = square; square != ghost->at.square;) {
        MazeHeadingSet exits = maze_exits(&state->map, square, MAZE_CORRIDORS);

        if (maze_count_headings(exits) != 2)
            return square;
        heading = maze_first_heading(onward(exits, heading));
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
    return ghost->mode == MAZE_AT_LARGE ? MAZE_GHOST_ZONES : MAZE_ANYWHERE;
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
        maze_find_distances(route, &state->map, zones_for(ghost), &target, 1);
    else if (ghost->mode != MAZE_AT_LARGE)
        maze_find_distances_to_area(route, &state->map, MAZE_ANYWHERE, MAZE_BOARD);
    else if (has_strayed(ghost))
        maze_find_distances_to_area(route, &state->map, MAZE_GHOST_ZONES, MAZE_LOITERING_AREA);
    else
        return FALSE;
    return route->steps[ghost->at.square] != MAZE_FAR;
}

MazeHeading maze_follow_route(const MazeState *state, const MazeGhost *ghost,
                              const MazeDistances *route)
{
    MazeHeadingSet exits = maze_exits(&state->map, ghost->at.square, zones_for(ghost));
    gboolean may_reverse = ghost->mode != MAZE_AT_LARGE ||
                           (state->rule_set == MAZE_PACCY && ghost->mind != MAZE_HUNTER);

    return maze_best_heading(route, ghost->at.square,
                             may_reverse ? exits : onward(exits, ghost->at.heading));
}

/* Returns the heading in which it sees the player, if any. */
static MazeHeading look_for_player(const MazeState *state, MazeGhost *ghost)
{
    MazeHeading heading = maze_first_heading(maze_sightings(state, ghost->at));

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

/* The headings that a hunter will consider. A trail always lies straight ahead. */
static MazeHeadingSet hunt(const MazeState *state, MazeGhost *ghost, MazeHeadingSet headings)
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
    return headings & maze_heading_bit(lead) ? maze_heading_bit(lead) : headings;
}

static MazeHeadingSet flee(const MazeState *state, const MazeGhost *ghost, MazeHeadingSet exits)
{
    MazeHeadingSet safe = exits & ~maze_sightings(state, ghost->at);

    return onward(safe ? safe : exits, ghost->at.heading);
}

static MazeHeadingSet loiter(const MazeGhost *ghost, MazeHeadingSet headings)
{
    MazeHeadingSet central = 0;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        if (area_contains(MAZE_LOITERING_AREA, maze_point(maze_beside(ghost->at.square, heading))))
            central |= maze_heading_bit(heading);
    }
    return headings & central ? headings & central : headings;
}

MazeHeading maze_choose_heading(MazeState *state, MazeGhost *ghost)
{
    MazeHeadingSet exits = maze_exits(&state->map, ghost->at.square, MAZE_GHOST_ZONES);
    MazeHeadingSet headings = onward(exits, ghost->at.heading);
    gboolean is_at_large = ghost->mode == MAZE_AT_LARGE;
    MazeDistances route;

    if (is_at_large && ghost->is_frightened)
        headings = flee(state, ghost, exits);
    else if (is_at_large && ghost->mind == MAZE_HUNTER)
        headings = hunt(state, ghost, headings);
    else if (maze_plan_route(state, ghost, &route))
        return maze_follow_route(state, ghost, &route);
    else if (ghost->mind == MAZE_LOITERER)
        headings = loiter(ghost, headings);
    return pick_at_random(state, headings);
}

void maze_look_ahead(const MazeState *state, MazeGhost *ghost)
{
    if (ghost->is_frightened && maze_sightings(state, ghost->at))
        maze_walker_reverse(&ghost->at);
    else if (!ghost->is_frightened && ghost->mind == MAZE_HUNTER)
        look_for_player(state, ghost);
}
