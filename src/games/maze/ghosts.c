#include "ghosts.h"

#include "difficulty.h"
#include "minds.h"

enum {
    FIRST_DOOR_TICKS = MAZE_TICKS_PER_SECOND / 2,
    REBIRTH_TICKS = MAZE_TICKS_PER_SECOND,
    EYES_SPEED = 2 * MAZE_PLAYER_SPEED,

    /* How near two ghosts may come. They squeeze past indoors, where homes can be side by side,
     * and wherever they keep colliding. */
    ELBOW_ROOM = MAZE_SQUARE_LENGTH * 3 / 2,
    SQUEEZING_ROOM = MAZE_SQUARE_LENGTH,
    CROWDING_PER_COLLISION = 40,
    CROWDED = 3 * CROWDING_PER_COLLISION,

    ROOM_FOR_REBIRTH = MAZE_SQUARE_LENGTH * 2, /* from the player, who would have no warning */
};

static void send_home(MazeGhost *ghost)
{
    *ghost = (MazeGhost){
        .at = {ghost->home, 0, MAZE_DOWN},
        .home = ghost->home,
        .mode = ghost->home == MAZE_NOWHERE ? MAZE_ABSENT : MAZE_AT_HOME,
        .mind = ghost->mind,
        .trail = MAZE_NOWHERE,
    };
}

void maze_place_ghosts(MazeState *state)
{
    for (int i = 0; i < MAZE_GHOSTS; i++) {
        state->ghosts[i].home = state->map.homes[i];
        send_home(&state->ghosts[i]);
    }
    state->door_ticks = FIRST_DOOR_TICKS;
    state->fright_ticks = 0;
}

static gboolean is_any(const MazeState *state, MazeGhostMode mode)
{
    for (int i = 0; i < MAZE_GHOSTS; i++) {
        if (state->ghosts[i].mode == mode)
            return TRUE;
    }
    return FALSE;
}

/* One at a time, and the nearest to the door first, so that none is ever in another's way. */
static void let_one_out(MazeState *state)
{
    MazeGhost *next = NULL;
    MazeDistances out;
    int least = MAZE_FAR;

    maze_find_distances_to_area(&out, &state->map, MAZE_ANYWHERE, MAZE_BOARD);
    for (MazeGhost *ghost = state->ghosts; ghost < state->ghosts + MAZE_GHOSTS; ghost++) {
        if (ghost->mode == MAZE_AT_HOME && out.steps[ghost->home] < least) {
            least = out.steps[ghost->home];
            next = ghost;
        }
    }
    if (next)
        next->mode = MAZE_LEAVING;
    state->door_ticks = maze_difficulty(state->screen).door_ticks;
}

static gboolean has_room_for_rebirth(const MazeState *state, const MazeGhost *ghost)
{
    for (const MazeGhost *other = state->ghosts; other < state->ghosts + MAZE_GHOSTS; other++) {
        if (maze_has_body(other) && maze_walkers_apart(ghost->at, other->at) < SQUEEZING_ROOM)
            return FALSE;
    }
    return !is_any(state, MAZE_LEAVING) &&
           maze_walkers_apart(ghost->at, state->player.at) >= ROOM_FOR_REBIRTH;
}

static gboolean are_eyes_home(const MazeGhost *ghost)
{
    return ghost->mode == MAZE_EYES && ghost->at.square == ghost->home && ghost->at.progress == 0;
}

static int speed_of(const MazeState *state, const MazeGhost *ghost)
{
    int speed = maze_difficulty(state->screen).ghost_speed;

    if (ghost->mode == MAZE_EYES)
        return EYES_SPEED;
    return ghost->is_frightened ? speed / 2 : speed;
}

static void walk(MazeState *state, MazeGhost *ghost)
{
    for (int distance = speed_of(state, ghost); distance > 0 && !are_eyes_home(ghost);) {
        if (ghost->at.progress == 0) {
            if (ghost->mode == MAZE_LEAVING && state->map.zones[ghost->at.square] == MAZE_CORRIDORS)
                ghost->mode = MAZE_AT_LARGE;

            MazeHeading heading = maze_choose_heading(state, ghost);

            if (heading == MAZE_NO_HEADING)
                return;
            ghost->at.heading = heading;
        }
        distance = maze_walker_advance(&ghost->at, distance);
    }
}

/* Side by side is near enough, or two ghosts in a room of four squares could never get out. */
static gboolean would_collide(const MazeState *state, const MazeGhost *ghost, MazeWalker to)
{
    int room =
        ghost->mode == MAZE_LEAVING || ghost->crowding > CROWDED ? SQUEEZING_ROOM : ELBOW_ROOM;

    for (const MazeGhost *other = state->ghosts; other < state->ghosts + MAZE_GHOSTS; other++) {
        if (other != ghost && maze_has_body(other) &&
            maze_walkers_steps_apart(to, other->at) <
                MIN(room, maze_walkers_steps_apart(ghost->at, other->at)))
            return TRUE;
    }
    return FALSE;
}

static void bounce(MazeGhost *ghost)
{
    maze_walker_reverse(&ghost->at);
    ghost->trail = MAZE_NOWHERE;
    ghost->crowding = MIN(ghost->crowding + CROWDING_PER_COLLISION, G_MAXUINT8);
}

/* A blocked ghost may stand its ground for a tick, or two could mirror each other for ever. One
 * that is leaving home has nowhere else to go, so it always does. */
static void move(MazeState *state, MazeGhost *ghost)
{
    if (ghost->mode == MAZE_AT_LARGE && ghost->at.progress > 0)
        maze_look_ahead(state, ghost);

    MazeGhost moved = *ghost;

    walk(state, &moved);
    if (state->rule_set == MAZE_PACCY || !maze_has_body(ghost) ||
        !would_collide(state, ghost, moved.at)) {
        *ghost = moved;
    } else if (ghost->at.progress == 0 && moved.mode == MAZE_AT_LARGE) {
        ghost->mode = MAZE_AT_LARGE;
        ghost->at.heading = moved.at.heading;
        bounce(ghost);
    } else if (ghost->mode == MAZE_AT_LARGE && maze_random(&state->random_state, 2)) {
        bounce(ghost);
    }
}

void maze_move_ghosts(MazeState *state)
{
    if (state->fright_ticks > 0)
        state->fright_ticks--;
    if (state->door_ticks > 0)
        state->door_ticks--;
    if (state->door_ticks == 0 && is_any(state, MAZE_AT_HOME) && !is_any(state, MAZE_LEAVING))
        let_one_out(state);

    for (MazeGhost *ghost = state->ghosts; ghost < state->ghosts + MAZE_GHOSTS; ghost++) {
        ghost->crowding -= ghost->crowding > 0;
        ghost->is_frightened &= state->fright_ticks > 0;
        if (are_eyes_home(ghost) && has_room_for_rebirth(state, ghost)) {
            send_home(ghost);
            state->door_ticks = MAX(state->door_ticks, REBIRTH_TICKS);
        } else if (ghost->mode != MAZE_ABSENT && ghost->mode != MAZE_AT_HOME) {
            move(state, ghost);
        }
    }
}

void maze_frighten_ghosts(MazeState *state)
{
    state->fright_ticks = maze_difficulty(state->screen).fright_ticks;
    state->cloaks = 0;
    for (MazeGhost *ghost = state->ghosts; ghost < state->ghosts + MAZE_GHOSTS; ghost++) {
        if (state->fright_ticks > 0 && maze_has_body(ghost) && ghost->mode != MAZE_AT_HOME) {
            ghost->is_frightened = TRUE;
            ghost->trail = MAZE_NOWHERE;
        }
    }
}

void maze_uncloak(const MazeState *state, MazeGhost *ghost)
{
    MazeDistances home;

    ghost->mode = MAZE_EYES;
    ghost->is_frightened = FALSE;
    maze_plan_route(state, ghost, &home);
    if (home.steps[ghost->at.square] < home.steps[maze_walker_next(ghost->at)])
        maze_walker_reverse(&ghost->at);
}
