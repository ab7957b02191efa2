#include "walker.h"

MazeSquare maze_walker_next(MazeWalker walker)
{
    return walker.progress ? maze_beside(walker.square, walker.heading) : walker.square;
}

MazeSquare maze_walker_nearest(MazeWalker walker)
{
    return walker.progress * 2 >= MAZE_SQUARE_LENGTH ? maze_walker_next(walker) : walker.square;
}

Point maze_walker_place(MazeWalker walker)
{
    Point from = maze_point(walker.square), step = maze_direction(walker.heading);

    return (Point){from.x * MAZE_SQUARE_LENGTH + step.x * walker.progress,
                   from.y * MAZE_SQUARE_LENGTH + step.y * walker.progress};
}

static int shorter_way_round(int gap, int squares)
{
    return MIN(ABS(gap), ABS(squares * MAZE_SQUARE_LENGTH - ABS(gap)));
}

int maze_walkers_apart(MazeWalker a, MazeWalker b)
{
    Point one = maze_walker_place(a), other = maze_walker_place(b);

    return shorter_way_round(one.x - other.x, MAZE_WIDTH) +
           shorter_way_round(one.y - other.y, MAZE_HEIGHT);
}

int maze_walkers_steps_apart(MazeWalker a, MazeWalker b)
{
    MazeWalker behind = {a.square}, ahead = {maze_walker_next(a)};
    int from_behind = maze_walkers_apart(behind, b), from_ahead = maze_walkers_apart(ahead, b);

    if (from_behind + from_ahead == MAZE_SQUARE_LENGTH) /* they are between the same two squares */
        return maze_walkers_apart(a, b);
    return MIN(a.progress + from_behind, maze_walkers_apart(a, ahead) + from_ahead);
}

void maze_walker_reverse(MazeWalker *walker)
{
    walker->square = maze_walker_next(*walker);
    walker->progress = (MAZE_SQUARE_LENGTH - walker->progress) % MAZE_SQUARE_LENGTH;
    walker->heading = maze_opposite(walker->heading);
}

int maze_walker_advance(MazeWalker *walker, int distance)
{
    int excess = walker->progress + distance - MAZE_SQUARE_LENGTH;

    if (excess < 0) {
        walker->progress += distance;
        return 0;
    }
    walker->square = maze_beside(walker->square, walker->heading);
    walker->progress = 0;
    return excess;
}
