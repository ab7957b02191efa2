#include "view.h"

#include <glib/gi18n.h>

#include "art.h"
#include "rules.h"
#include "sprites.h"

static gboolean is_barrier(const Cell *cells, int x, int y)
{
    return area_contains(MAZE_BOARD, (Point){x, y}) &&
           (cells[maze_square(x, y)] == MAZE_WALL || cells[maze_square(x, y)] == MAZE_DOOR);
}

/* A corner counts only between two sides, which keeps the sprites down to 47. */
static unsigned find_joins(const Cell *cells, Point at)
{
    unsigned joins = 0;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        Point side = maze_direction(heading), next = maze_direction((heading + 1) % MAZE_HEADINGS);

        if (!is_barrier(cells, at.x + side.x, at.y + side.y))
            continue;
        joins |= 1U << 2 * heading;
        if (is_barrier(cells, at.x + next.x, at.y + next.y) &&
            is_barrier(cells, at.x + side.x + next.x, at.y + side.y + next.y))
            joins |= 2U << 2 * heading;
    }
    return joins;
}

static SpriteId sprite_at(const Cell *cells, MazeSquare square, int colour)
{
    Cell cell = cells[square];

    switch (cell) {
    case MAZE_EMPTY:
        return SPRITE_FLOOR;
    case MAZE_WALL:
        return MAZE_SPRITE(MAZE_ART_WALL, find_joins(cells, maze_point(square)), 0, colour);
    case MAZE_DOOR:
        return MAZE_SPRITE(MAZE_ART_DOOR, find_joins(cells, maze_point(square)), 0, colour);
    case MAZE_DOT:
        return MAZE_ART_DOT;
    case MAZE_PILL:
        return MAZE_ART_PILL;
    case MAZE_START:
        return MAZE_ART_FACE;
    default:
        return maze_is_home(cell)
                   ? MAZE_SPRITE(MAZE_ART_GHOST, cell - MAZE_FIRST_HOME, MAZE_NO_HEADING, 0)
                   : MAZE_ART_UNKNOWN;
    }
}

static Scene *show_cells(const Cell *cells, int colour)
{
    Scene *scene = scene_new(MAZE_WIDTH, MAZE_HEIGHT);

    for (int square = 0; square < MAZE_SQUARES; square++)
        scene->backdrop[square] = sprite_at(cells, square, colour);
    return scene;
}

static Scene *show_state(const State *game_state)
{
    const MazeState *state = (const MazeState *)game_state;
    Cell cells[MAZE_SQUARES];

    for (int square = 0; square < MAZE_SQUARES; square++)
        cells[square] = state->map.cells[square];

    Scene *scene = show_cells(cells, (state->screen - 1) % MAZE_WALL_COLOURS);

    maze_add_sprites(state, scene);
    scene_add_gauge(scene,
                    (Gauge){_("Left to eat"), MAZE_ART_PILL, state->map.dots - state->dots_eaten});
    return scene;
}

static Scene *show_level(const Level *level)
{
    const Cell *cells = level->layers[0]->cells;
    Scene *scene = show_cells(cells, 0);
    int dots = 0, pills = 0;

    for (int square = 0; square < MAZE_SQUARES; square++) {
        dots += cells[square] == MAZE_DOT;
        pills += cells[square] == MAZE_PILL;
    }
    scene_add_gauge(scene, (Gauge){_("Dots"), MAZE_ART_DOT, dots});
    scene_add_gauge(scene, (Gauge){_("Pills"), MAZE_ART_PILL, pills});
    return scene;
}

static Cell cell_at(const State *game_state, Point point)
{
    const MazeState *state = (const MazeState *)game_state;
    MazeSquare square = maze_square(point.x, point.y);

    if (square == maze_walker_nearest(state->player.at))
        return MAZE_START;
    for (int i = 0; i < MAZE_GHOSTS; i++) {
        if (square == maze_walker_nearest(state->ghosts[i].at))
            return MAZE_FIRST_HOME + i;
    }
    return state->map.cells[square];
}

static void print_state(const State *game_state, GString *out)
{
    const MazeState *state = (const MazeState *)game_state;

    for (int y = 0; y < MAZE_HEIGHT; y++) {
        for (int x = 0; x < MAZE_WIDTH; x++)
            g_string_append_unichar(out, cell_at(game_state, (Point){x, y}));
        g_string_append_c(out, '\n');
    }
    g_string_append_printf(out, "tick=%u state=%s score=%d lives=%d\n", state->tick,
                           outcome_to_string(maze_outcome(state)), state->score, state->lives);
}

static const char *explain_end(const State *state)
{
    return ((const MazeState *)state)->map.dots == 0 ? _("There was nothing within reach to eat.")
                                                     : NULL;
}

const GameView maze_view = {
    .show_state = show_state,
    .show_level = show_level,
    .paint = maze_paint,
    .print_state = print_state,
    .cell_at = cell_at,
    .explain_end = explain_end,
    .has_particles = TRUE,
    .pointer_sprite = MAZE_ART_POINTER,
    .won_sprite = MAZE_ART_GLAD_FACE,
    .lost_sprite = MAZE_ART_DAZED_FACE,
};
