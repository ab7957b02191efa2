#include "player.h"

#include "pathfinding.h"

/* A turn that is asked for this little too late is made all the same. */
#define LATE_TURN_ALLOWANCE (MAZE_SQUARE_LENGTH / 4)

void maze_place_player(MazeState *state)
{
    state->player = (MazePlayer){{state->map.start, 0, MAZE_LEFT}, MAZE_NO_HEADING};
}

static MazeHeadingSet headings_of(Input input)
{
    Point pull = input_direction(input);

    return (pull.x ? maze_heading_bit(pull.x > 0 ? MAZE_RIGHT : MAZE_LEFT) : 0) |
           (pull.y ? maze_heading_bit(pull.y > 0 ? MAZE_DOWN : MAZE_UP) : 0);
}

static MazeHeadingSet sideways(MazeHeading heading)
{
    return ~(maze_heading_bit(heading) | maze_heading_bit(maze_opposite(heading)));
}

static MazeHeadingSet exits(const MazeState *state)
{
    return maze_exits(&state->map, state->player.at.square, MAZE_CORRIDORS);
}

gboolean maze_player_is_blocked(const MazeState *state)
{
    return state->player.at.progress == 0 &&
           !(exits(state) & maze_heading_bit(state->player.at.heading));
}

/* Only a new press is buffered, so a key that is still down can't cancel a turn tapped since. */
static void read_input(MazePlayer *player, Input input)
{
    MazeHeadingSet pressed = headings_of(input) & ~player->held;
    MazeHeading back = maze_opposite(player->at.heading);

    player->held = headings_of(input);
    if (!pressed)
        return;
    player->buffered_turn = maze_first_heading(pressed & sideways(player->at.heading));
    if (!(pressed & maze_heading_bit(back)))
        return;
    if (player->at.progress > 0) {
        maze_walker_reverse(&player->at);
        player->went_straight = player->is_chewing = FALSE;
    } else if (player->buffered_turn == MAZE_NO_HEADING) {
        player->buffered_turn = back;
    }
}

static MazeHeading choose_turn(const MazePlayer *player, MazeHeadingSet open)
{
    MazeHeadingSet held = player->held & open & ~maze_heading_bit(player->at.heading);

    if (open & maze_heading_bit(player->buffered_turn))
        return player->buffered_turn;
    return maze_first_heading(
        held & sideways(player->at.heading) ? held & sideways(player->at.heading) : held);
}

static void steer(MazePlayer *player, MazeHeadingSet open)
{
    gboolean is_in_middle = player->at.progress == 0;
    gboolean is_barely_past = player->went_straight && player->at.progress <= LATE_TURN_ALLOWANCE;
    MazeHeading turn = choose_turn(player, open);

    if (is_in_middle)
        player->went_straight = TRUE;
    if (turn == MAZE_NO_HEADING || !(is_in_middle || is_barely_past))
        return;
    player->at = (MazeWalker){player->at.square, 0, turn};
    player->went_straight = FALSE;
    if (turn == player->buffered_turn)
        player->buffered_turn = MAZE_NO_HEADING;
}

void maze_move_player(MazeState *state, Input input)
{
    MazePlayer *player = &state->player;

    read_input(player, input);
    steer(player, exits(state));
    if (maze_player_is_blocked(state))
        return;

    gboolean nears_dot =
        state->map.cells[maze_beside(player->at.square, player->at.heading)] == MAZE_DOT;

    /* The dot goes when the player is half-way to it, but slows the whole step. */
    player->is_chewing = nears_dot || (player->is_chewing && player->at.progress > 0);
    maze_walker_advance(&player->at, player->is_chewing && state->rule_set == MAZE_PACKMAN
                                         ? MAZE_PLAYER_SPEED * 2 / 3
                                         : MAZE_PLAYER_SPEED);
}
