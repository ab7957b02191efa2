/* It asks the real minds about a copy of each ghost, so it can't disagree with them. */
#include "overlay.h"

#include <glib/gi18n.h>

#include "art.h"
#include "core/model/game-overlay.h"
#include "minds.h"
#include "sight.h"
#include "sprites.h"

static void mark(Scene *scene, SpriteId sprite_id, Point square)
{
    scene_add_sprite(scene, 0, sprite_id, (float)square.x, (float)square.y);
}

/* Leaves the ghost at the end of its route. */
static void trace_route(const MazeState *state, MazeGhost *ghost, int index, Scene *scene)
{
    gboolean is_marked[MAZE_SQUARES] = {0};
    MazeDistances route;

    if (!maze_plan_route(state, ghost, &route))
        return;
    while (route.steps[ghost->at.square] > 0 && !is_marked[ghost->at.square]) {
        is_marked[ghost->at.square] = TRUE;
        ghost->at.heading = maze_follow_route(state, ghost, &route);
        ghost->at.square = maze_beside(ghost->at.square, ghost->at.heading);
        mark(scene, MAZE_SPRITE(MAZE_ART_ROUTE, index, 0, 0), maze_point(ghost->at.square));
    }
}

static void trace_sight(const MazeState *state, MazeWalker at, int index, Scene *scene)
{
    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        MazeSquare square = at.square;

        if (!(maze_headings_in_view(at) & maze_heading_bit(heading)))
            continue;
        for (int left = maze_sight_length(&state->map, at.square, heading); left > 0; left--) {
            square = maze_beside(square, heading);
            mark(scene, MAZE_SPRITE(MAZE_ART_SIGHT, index, heading, 0), maze_point(square));
        }
    }
}

static void mark_bounds(Area area, int index, Scene *scene)
{
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    const Point corners[] = {{area.x, area.y}, {right, area.y}, {right, bottom}, {area.x, bottom}};

    for (MazeHeading turn = 0; turn < MAZE_HEADINGS; turn++)
        mark(scene, MAZE_SPRITE(MAZE_ART_BOUNDS, index, turn, 0), corners[turn]);
}

/* As far as it has no choice, and then each way that it might take. */
static void trace_wandering(const MazeState *state, MazeWalker at, int index, Scene *scene)
{
    for (int steps = 0; steps < MAZE_HEIGHT; steps++) {
        MazeHeadingSet headings =
            maze_exits(&state->map, at.square, MAZE_GHOST_ZONES) & maze_headings_in_view(at);

        for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
            if (headings & maze_heading_bit(heading))
                mark(scene, MAZE_SPRITE(MAZE_ART_ROUTE, index, 0, 0),
                     maze_point(maze_beside(at.square, heading)));
        }
        if (maze_count_headings(headings) != 1)
            return;
        at = (MazeWalker){maze_beside(at.square, maze_first_heading(headings)), 0,
                          maze_first_heading(headings)};
    }
}

static void show_goal(const MazeState *state, MazeGhost ghost, int index, Scene *scene)
{
    MazeSquare target = maze_find_target(state, &ghost);
    MazeSquare from = ghost.at.square;

    trace_route(state, &ghost, index, scene);
    if (target != MAZE_NOWHERE)
        maze_add_large_sprite(scene, MAZE_SPRITE(MAZE_ART_TARGET, index, 0, 0),
                              (float)maze_point(target).x, (float)maze_point(target).y);
    else if (ghost.at.square == from && ghost.mind != MAZE_HUNTER && !ghost.is_frightened)
        trace_wandering(state, ghost.at, index, scene);
}

/* For a ghost that is still at home, it shows what it will do on coming out. */
static void show_mind(const MazeState *state, int index, Scene *scene)
{
    MazeGhost ghost = state->ghosts[index];

    ghost.at = (MazeWalker){maze_walker_next(ghost.at), 0, ghost.at.heading};
    if (ghost.mode == MAZE_AT_HOME || ghost.mode == MAZE_LEAVING) {
        trace_route(state, &ghost, index, scene);
        if (state->map.zones[ghost.at.square] != MAZE_CORRIDORS)
            return;
        ghost.mode = MAZE_AT_LARGE;
    }
    if (ghost.mode == MAZE_AT_LARGE && (ghost.mind == MAZE_HUNTER || ghost.is_frightened)) {
        gboolean is_out = state->ghosts[index].mode == MAZE_AT_LARGE;

        trace_sight(state, is_out ? state->ghosts[index].at : ghost.at, index, scene);
    } else if (ghost.mode == MAZE_AT_LARGE && ghost.mind == MAZE_LOITERER) {
        mark_bounds(MAZE_LOITERING_AREA, index, scene);
    }
    show_goal(state, ghost, index, scene);
}

static void add_sprites(const State *game_state, Scene *scene)
{
    const MazeState *state = (const MazeState *)game_state;
    g_autoptr(Scene) beneath = scene_new(1, 1);

    for (int i = 0; i < MAZE_GHOSTS && state->phase <= MAZE_RUNNING; i++) {
        if (state->ghosts[i].mode != MAZE_ABSENT)
            show_mind(state, i, beneath);
    }
    g_array_prepend_vals(scene->sprites, beneath->sprites->data, beneath->sprites->len);
}

const GameOverlay maze_overlay = {
    .label = N_("Show Ghosts' _Minds"),
    .add_sprites = add_sprites,
};
