/*
 * In the middle of each square it looks at all that it can reach before a ghost could, and takes
 * the way to the best thing there. It knows nothing of the ghosts' minds.
 */
#include "pilot.h"

#include "difficulty.h"
#include "ghosts.h"
#include "pathfinding.h"

/* All in steps: how much further the pilot will go for a thing. */
enum {
    SAFETY_MARGIN = 2,
    CLOAK_WORTH = 16,
    PRIZE_WORTH = 10,
    PILL_WORTH = -6, /* it is best kept until it is needed */
    FOOD_WORTH = 1000,
    ROOM_TO_RUN = 14, /* a way that the ghosts could close sooner than this is a trap */
};

#define LAST_SAFE_TICKS MAZE_TICKS_PER_SECOND

typedef struct {
    int worth; /* of the best thing that way, less the steps to it */
    int room;
} StepValue;

static gboolean is_prey(const MazeState *state, const MazeGhost *ghost)
{
    return ghost->is_frightened && state->fright_ticks > LAST_SAFE_TICKS;
}

static void measure_danger(const MazeState *state, MazeDistances *danger)
{
    MazeSquare squares[2 * MAZE_GHOSTS];
    int count = 0;

    for (const MazeGhost *ghost = state->ghosts; ghost < state->ghosts + MAZE_GHOSTS; ghost++) {
        gboolean is_shut_in =
            ghost->mode == MAZE_AT_HOME && state->map.zones[ghost->home] == MAZE_PENS;

        if (maze_has_body(ghost) && !is_prey(state, ghost) && !is_shut_in) {
            squares[count++] = ghost->at.square;
            squares[count++] = maze_walker_next(ghost->at);
        }
    }
    maze_find_distances(danger, &state->map, MAZE_ANYWHERE, squares, count);
}

static int worth_of(const MazeState *state, MazeSquare square)
{
    for (const MazeGhost *ghost = state->ghosts; ghost < state->ghosts + MAZE_GHOSTS; ghost++) {
        if (is_prey(state, ghost) && maze_walker_nearest(ghost->at) == square)
            return FOOD_WORTH + CLOAK_WORTH;
    }
    if (state->prize_ticks > 0 && square == state->map.start)
        return FOOD_WORTH + PRIZE_WORTH;
    if (state->map.cells[square] == MAZE_PILL)
        return FOOD_WORTH + PILL_WORTH;
    return state->map.cells[square] == MAZE_DOT ? FOOD_WORTH : 0;
}

static gboolean is_there_first(const MazeState *state, int steps, int ghost_steps)
{
    return steps * maze_difficulty(state->screen).ghost_speed <=
           (ghost_steps - SAFETY_MARGIN) * MAZE_PLAYER_SPEED;
}

static StepValue explore(const MazeState *state, const MazeDistances *danger,
                         MazeHeading first_step)
{
    MazeSquare queue[MAZE_SQUARES] = {maze_beside(state->player.at.square, first_step)};
    guint16 steps[MAZE_SQUARES] = {0};
    StepValue value = {0};
    int length = 1;

    steps[state->player.at.square] = steps[queue[0]] = 1;
    for (int i = 0; i < length; i++) {
        MazeSquare square = queue[i];

        if (!is_there_first(state, steps[square], danger->steps[square]))
            continue;

        gboolean is_refuge =
            danger->steps[square] == MAZE_FAR ||
            (state->map.cells[square] == MAZE_PILL && state->screen < MAZE_HARDEST_SCREEN);

        value.worth = MAX(value.worth, worth_of(state, square) - steps[square]);
        value.room = MAX(value.room, is_refuge ? ROOM_TO_RUN : danger->steps[square]);
        for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
            MazeSquare next = maze_beside(square, heading);

            if (state->map.zones[next] == MAZE_CORRIDORS && !steps[next]) {
                steps[next] = steps[square] + 1;
                queue[length++] = next;
            }
        }
    }
    return value;
}

/* Safety comes first, then food, and then carrying straight on. */
static int rate(const MazeState *state, const MazeDistances *danger, MazeHeading first_step)
{
    StepValue value = explore(state, danger, first_step);
    int room = value.room
                   ? value.room
                   : danger->steps[maze_beside(state->player.at.square, first_step)] - ROOM_TO_RUN;

    return MIN(room, ROOM_TO_RUN) * 4 * FOOD_WORTH + value.worth * 2 +
           (first_step != maze_opposite(state->player.at.heading));
}

Input maze_pilot(const State *game_state)
{
    const MazeState *state = (const MazeState *)game_state;
    MazeHeadingSet exits = maze_exits(&state->map, state->player.at.square, MAZE_CORRIDORS);
    MazeHeading best = state->player.at.heading;
    int best_rating = G_MININT;
    MazeDistances danger;

    if (state->phase == MAZE_READY)
        return INPUT_BUTTON;
    if (state->phase != MAZE_RUNNING || state->player.at.progress > 0)
        return INPUT_STAY;
    measure_danger(state, &danger);
    for (MazeHeading first_step = 0; first_step < MAZE_HEADINGS; first_step++) {
        int rating =
            exits & maze_heading_bit(first_step) ? rate(state, &danger, first_step) : G_MININT;

        if (rating > best_rating) {
            best_rating = rating;
            best = first_step;
        }
    }
    return best == state->player.at.heading ? INPUT_STAY : maze_input(best);
}
