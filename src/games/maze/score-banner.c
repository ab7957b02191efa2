#include "score-banner.h"

#include "art.h"
#include "sprites.h"

enum {
    WIDTH = 21,
    HEIGHT = 3,
    PILL_X = WIDTH - 2,
    TICKS_PER_SQUARE = 10,
    OUT_TICKS = (PILL_X + 2) * TICKS_PER_SQUARE,
    BACK_TICKS = (PILL_X + 5) * TICKS_PER_SQUARE,
};

/* In squares. */
#define LEAD 3.0F
#define SPACING 2.0F

static void add_scenery(Scene *scene, float eaten_to)
{
    for (int x = 0; x < WIDTH; x++) {
        SpriteId wall = MAZE_SPRITE(MAZE_ART_WALL, MAZE_JOINS_ACROSS, 0, 0);

        scene->backdrop[x] = scene->backdrop[2 * WIDTH + x] = wall;
        if ((float)x > eaten_to + 0.5F && x <= PILL_X)
            scene->backdrop[WIDTH + x] = x == PILL_X ? MAZE_ART_PILL : MAZE_ART_DOT;
    }
}

/* They chase the player as far as the pill. */
static void go_out(Scene *scene, guint tick)
{
    float x = PILL_X - (float)(OUT_TICKS - tick) / TICKS_PER_SQUARE;

    add_scenery(scene, x);
    for (int i = 0; i < MAZE_GHOSTS; i++)
        maze_add_large_sprite(scene, maze_ghost_sprite(MAZE_ART_GHOST, i, MAZE_RIGHT, tick),
                              x - LEAD - SPACING * (float)i, 1);
    maze_add_large_sprite(scene, maze_runner_sprite(MAZE_RIGHT, tick), x, 1);
}

/* The player is twice as fast as the ghosts, so catches each after twice its lead. */
static void come_back(Scene *scene, guint tick)
{
    float run = (float)tick / TICKS_PER_SQUARE;

    add_scenery(scene, WIDTH);
    for (int i = 0; i < MAZE_GHOSTS; i++) {
        float start = LEAD + SPACING * (float)i;
        int fade = (int)((run - 2 * start) * 1.5F);

        if (run < 2 * start)
            maze_add_large_sprite(scene, maze_ghost_sprite(MAZE_ART_BLUE_GHOST, i, MAZE_LEFT, tick),
                                  PILL_X - start - run / 2, 1);
        else if (fade < MAZE_FADE_FRAMES)
            scene_add_large_sprite(scene, 3, MAZE_SPRITE(MAZE_ART_POINTS, 2 << i, 0, fade),
                                   PILL_X - 2 * start - 1, 0);
    }
    maze_add_large_sprite(scene, maze_runner_sprite(MAZE_LEFT, tick), PILL_X - run, 1);
}

Scene *maze_show_score_banner(guint tick)
{
    Scene *scene = scene_new(WIDTH, HEIGHT);
    guint moment = tick % (OUT_TICKS + BACK_TICKS);

    if (moment < OUT_TICKS)
        go_out(scene, moment);
    else
        come_back(scene, moment - OUT_TICKS);
    return scene;
}
