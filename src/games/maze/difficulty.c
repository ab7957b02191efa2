#include "difficulty.h"

enum {
    SECOND = MAZE_TICKS_PER_SECOND,
    FLASHES = 3,
    LONGEST_FLASH = SECOND / 2, /* with the blue that follows it */
};

static int interpolate(int screen, int easiest, int hardest)
{
    return easiest +
           (hardest - easiest) * (MIN(screen, MAZE_HARDEST_SCREEN) - 1) / (MAZE_HARDEST_SCREEN - 1);
}

MazeDifficulty maze_difficulty(int screen)
{
    return (MazeDifficulty){
        .ghost_speed = interpolate(screen, 75, 100) * MAZE_PLAYER_SPEED / 100,
        .fright_ticks = interpolate(screen, 9 * SECOND, 0),
        .prize_ticks = interpolate(screen, 10 * SECOND, 11 * SECOND / 2),
        .door_ticks = interpolate(screen, 3 * SECOND, 3 * SECOND / 4),
    };
}

gboolean maze_is_flashing(const MazeState *state)
{
    int flash = MIN(LONGEST_FLASH, maze_difficulty(state->screen).fright_ticks / (FLASHES + 1));
    int left = state->fright_ticks - 1;

    return left >= 0 && left < FLASHES * flash && left % flash >= flash / 2;
}
