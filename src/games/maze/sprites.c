#include "sprites.h"

#include <math.h>

#include "art.h"
#include "difficulty.h"
#include "pathfinding.h"
#include "player.h"

enum {
    RUNNER_FRAME_TICKS = 4,
    GHOST_FRAME_TICKS = 10,
    HOP_TICKS = MAZE_CHEERING_TICKS / 3,
    SPARKLES = 12,
};

/* In squares. */
#define ARROW_DISTANCE 1.4F
#define HOP_HEIGHT 0.5F
#define SPARKLE_DISTANCE 5.0F
#define BONUS_RISE 0.8F
#define CLOAK_TRAIL 1.15F

void maze_add_large_sprite(Scene *scene, SpriteId sprite_id, float x, float y)
{
    scene_add_large_sprite(scene, 2, sprite_id | MAZE_SPRITE_LARGE, x - 0.5F, y - 0.5F);
}

SpriteId maze_ghost_sprite(guint picture, int ghost, MazeHeading heading, guint tick)
{
    return MAZE_SPRITE(picture, ghost, heading, tick / GHOST_FRAME_TICKS % MAZE_GHOST_FRAMES);
}

SpriteId maze_runner_sprite(MazeHeading heading, guint tick)
{
    return MAZE_SPRITE(MAZE_ART_RUNNER, 0, heading, tick / RUNNER_FRAME_TICKS % MAZE_RUNNER_FRAMES);
}

static float x_of(MazeWalker walker)
{
    return (float)maze_walker_place(walker).x / MAZE_SQUARE_LENGTH;
}

static float y_of(MazeWalker walker)
{
    return (float)maze_walker_place(walker).y / MAZE_SQUARE_LENGTH;
}

/* In a tunnel it shows at both ends. */
static void add_walker(Scene *scene, SpriteId sprite_id, MazeWalker walker)
{
    maze_add_large_sprite(scene, sprite_id, x_of(walker), y_of(walker));
    if (walker.progress > 0 && maze_crosses_edge(walker.square, walker.heading)) {
        maze_walker_reverse(&walker);
        maze_add_large_sprite(scene, sprite_id, x_of(walker), y_of(walker));
    }
}

static SpriteId sprite_of_ghost(const MazeState *state, int index)
{
    const MazeGhost *ghost = &state->ghosts[index];
    MazeHeading heading = ghost->mode == MAZE_AT_HOME ? MAZE_NO_HEADING : ghost->at.heading;
    MazePicture picture = MAZE_ART_GHOST;

    if (ghost->mode == MAZE_EYES)
        return MAZE_SPRITE(MAZE_ART_EYES, index, heading, 0);
    if (ghost->is_frightened)
        picture = maze_is_flashing(state) ? MAZE_ART_WHITE_GHOST : MAZE_ART_BLUE_GHOST;
    return maze_ghost_sprite(picture, index, heading,
                             state->phase == MAZE_RUNNING ? state->tick : 0);
}

static void add_ghosts(const MazeState *state, Scene *scene)
{
    for (int i = MAZE_GHOSTS - 1; i >= 0; i--) {
        if (state->ghosts[i].mode != MAZE_ABSENT)
            add_walker(scene, sprite_of_ghost(state, i), state->ghosts[i].at);
    }
}

static void add_waiting(const MazeState *state, Scene *scene)
{
    MazeWalker at = state->player.at;

    for (MazeHeading heading = 0; heading < MAZE_HEADINGS; heading++) {
        if (maze_exits(&state->map, at.square, MAZE_CORRIDORS) & maze_heading_bit(heading))
            scene_add_sprite(scene, 0, MAZE_SPRITE(MAZE_ART_ARROW, 0, heading, 0),
                             x_of(at) + ARROW_DISTANCE * (float)maze_direction(heading).x,
                             y_of(at) + ARROW_DISTANCE * (float)maze_direction(heading).y);
    }
    add_ghosts(state, scene);
    add_walker(scene, MAZE_ART_FACE, at);
}

/* By Paccy's rules the player runs off with the newest cloak, which streams out behind. */
static void add_stolen_cloak(const MazeState *state, Scene *scene)
{
    const MazeBonus *bonus = state->bonuses;
    MazeWalker at = state->player.at;
    Point way = maze_direction(at.heading);

    if (state->rule_set == MAZE_PACCY && bonus->points && !bonus->is_prize &&
        state->tick - bonus->tick < MAZE_BONUS_TICKS)
        maze_add_large_sprite(
            scene, maze_ghost_sprite(MAZE_ART_CLOAK, bonus->ghost, at.heading, state->tick),
            x_of(at) - CLOAK_TRAIL * (float)way.x, y_of(at) - CLOAK_TRAIL * (float)way.y);
}

static void add_running(const MazeState *state, Scene *scene)
{
    guint tick = maze_player_is_blocked(state) ? 0 : state->tick;

    if (state->prize_ticks > 0)
        add_walker(scene, MAZE_SPRITE(MAZE_ART_PRIZE, state->prize, 0, 0),
                   (MazeWalker){state->map.start});
    add_ghosts(state, scene);
    add_stolen_cloak(state, scene);
    add_walker(scene, maze_runner_sprite(state->player.at.heading, tick), state->player.at);
}

static void add_dying(const MazeState *state, Scene *scene)
{
    int frame = (state->phase_ticks - MAZE_SHOCK_TICKS) * MAZE_SWOON_FRAMES /
                (MAZE_DYING_TICKS - MAZE_SHOCK_TICKS);

    if (state->phase_ticks < MAZE_SHOCK_TICKS) {
        add_ghosts(state, scene);
        add_walker(scene, MAZE_ART_DAZED_FACE, state->player.at);
    } else if (frame < MAZE_SWOON_FRAMES) {
        add_walker(scene, MAZE_SPRITE(MAZE_ART_SWOON, 0, 0, frame), state->player.at);
    }
}

static void add_cheering(const MazeState *state, Scene *scene)
{
    float x = x_of(state->player.at), y = y_of(state->player.at);
    float spread = SPARKLE_DISTANCE * sqrtf((float)state->phase_ticks / MAZE_CHEERING_TICKS);
    float hop = fabsf(sinf((float)G_PI * (float)state->phase_ticks / HOP_TICKS));

    for (int i = 0; state->phase == MAZE_CHEERING && i < SPARKLES; i++) {
        float angle = 2 * (float)G_PI * (float)i / SPARKLES;
        float reach = i % 2 ? 0.6F * spread : spread;

        scene_add_particle(scene, 1 + i % 2, MAZE_ART_SPARKLE, x + reach * cosf(angle),
                           y + reach * sinf(angle));
    }
    maze_add_large_sprite(scene, MAZE_ART_GLAD_FACE, x, y - HOP_HEIGHT * hop);
}

/* Each rises a little, and fades in the second half of its time. */
static void add_bonuses(const MazeState *state, Scene *scene)
{
    for (int i = MAZE_BONUSES - 1; i >= 0; i--) {
        const MazeBonus *bonus = &state->bonuses[i];
        guint age = state->tick - bonus->tick;

        if (!bonus->points || age >= MAZE_BONUS_TICKS)
            continue;

        int fade = MAX(0, 2 * MAZE_FADE_FRAMES * (int)age / MAZE_BONUS_TICKS - MAZE_FADE_FRAMES);
        float y = y_of(bonus->at) - BONUS_RISE * (float)age / MAZE_BONUS_TICKS;

        scene_add_large_sprite(scene, 3, MAZE_SPRITE(MAZE_ART_POINTS, bonus->points / 100, 0, fade),
                               CLAMP(x_of(bonus->at), 1, MAZE_WIDTH - 2) - 1, MAX(y, 0) - 1);
    }
}

void maze_add_sprites(const MazeState *state, Scene *scene)
{
    if (state->phase == MAZE_READY)
        add_waiting(state, scene);
    else if (state->phase == MAZE_RUNNING)
        add_running(state, scene);
    else if (state->phase == MAZE_DYING || state->phase == MAZE_LOST)
        add_dying(state, scene);
    else
        add_cheering(state, scene);
    add_bonuses(state, scene);
}
