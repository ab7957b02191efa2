#include "editing.h"

#include <glib/gi18n.h>

#include "core/model/game-editing.h"
#include "core/model/game-inspector.h"
#include "core/model/game-level-command.h"
#include "repair.h"
#include "state.h"

/* Anything can go anywhere, and a door takes its direction from the walls beside it. */
static Cell admit(Point square, Cell present, Cell drawn)
{
    return drawn;
}

static Cell transform(Cell cell, Transform how)
{
    return cell;
}

static void find_faults(const Level *level, Problems *problems)
{
    MazeMap map;

    maze_repair_map(level, &map, problems);
}

static gboolean is_on_edge(Point square)
{
    return !area_contains((Area){1, 1, MAZE_WIDTH - 2, MAZE_HEIGHT - 2}, square);
}

/* Pens are out of the player's reach, so they stay bare, as do the mouths of tunnels. */
static void fill_with_dots(Level *level)
{
    Cell *cells = level->layers[0]->cells;
    MazeMap map;

    maze_repair_map(level, &map, NULL);
    for (int square = 0; square < MAZE_SQUARES; square++) {
        if (cells[square] == MAZE_EMPTY && map.zones[square] == MAZE_CORRIDORS &&
            !is_on_edge(maze_point(square)))
            cells[square] = MAZE_DOT;
    }
}

/* The pieces that move are the ghosts. */
static gboolean find_piece(const State *state, PieceId piece, Point *square)
{
    const MazeGhost *ghost = &((const MazeState *)state)->ghosts[piece - 1];

    *square = maze_point(maze_walker_nearest(ghost->at));
    return ghost->mode != MAZE_ABSENT;
}

static PieceId piece_at(const State *state, Point square)
{
    for (PieceId piece = 1; piece <= MAZE_GHOSTS; piece++) {
        Point at;

        if (find_piece(state, piece, &at) && point_equal(at, square))
            return piece;
    }
    return 0;
}

/* Each life waits for a key. */
static Input idle_input(const State *state)
{
    return ((const MazeState *)state)->phase == MAZE_READY ? INPUT_BUTTON : INPUT_STAY;
}

const GameInspector maze_inspector = {
    .open_ground = " .",
    .piece_at = piece_at,
    .find_piece = find_piece,
    .idle_input = idle_input,
};

const GameEditing maze_editing = {
    .template_file = "maze/template.maze",
    .admit = admit,
    .transform = transform,
    .find_faults = find_faults,
    .instruction = N_("Carve corridors with the right button, and then fill them with dots (F7)."),
};

const GameLevelCommand maze_level_command = {
    .label = N_("Fill Corridors with _Dots"),
    .run = fill_with_dots,
};
