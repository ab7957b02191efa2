#include "scoring.h"

#include <string.h>

#include "difficulty.h"
#include "ghosts.h"

enum {
    LATE_PRIZE_POINTS = 2000,
    PRIZES_PER_SCREEN = 2,
};

int maze_prize_points(int screen)
{
    static const int points[MAZE_PRIZES] = {100, 300, 500, 700, 1000};

    return screen <= MAZE_PRIZES ? points[screen - 1] : LATE_PRIZE_POINTS;
}

static Events award(MazeState *state, int points)
{
    int before = state->score;

    state->score = MIN(before + points, MAZE_MOST_POINTS);
    if (state->score / MAZE_POINTS_FOR_A_LIFE == before / MAZE_POINTS_FOR_A_LIFE)
        return 0;
    state->lives = MIN(state->lives + 1, MAZE_MOST_LIVES);
    state->extra_life_tick = state->tick;
    return MAZE_EVENT_EXTRA_LIFE;
}

static Events award_bonus(MazeState *state, MazeBonus bonus)
{
    memmove(state->bonuses + 1, state->bonuses, sizeof state->bonuses - sizeof *state->bonuses);
    state->bonuses[0] = bonus;
    return award(state, bonus.points);
}

Events maze_eat(MazeState *state)
{
    guint8 *cell = &state->map.cells[maze_walker_nearest(state->player.at)];
    gboolean is_pill = *cell == MAZE_PILL;

    if (!maze_is_food(*cell))
        return 0;
    *cell = MAZE_EMPTY;
    state->dots_eaten++;
    if (!is_pill)
        return award(state, MAZE_DOT_POINTS) |
               (state->dots_eaten % 2 ? MAZE_EVENT_ODD_DOT : MAZE_EVENT_EVEN_DOT);
    maze_frighten_ghosts(state);
    return award(state, MAZE_PILL_POINTS) | MAZE_EVENT_PILL;
}

Events maze_take_cloak(MazeState *state, MazeGhost *ghost)
{
    maze_uncloak(state, ghost);

    MazeBonus bonus = {state->tick, MAZE_FIRST_CLOAK_POINTS << state->cloaks++,
                       .ghost = ghost - state->ghosts, .at = ghost->at};

    return award_bonus(state, bonus) | MAZE_EVENT_CLOAK;
}

void maze_plan_prizes(MazeState *state)
{
    int earliest = (state->map.dots + 2) / 3;
    int latest = MAX(earliest, state->map.dots * 2 / 3);

    state->prize_due = earliest + maze_random(&state->random_state, latest - earliest + 1);
}

/* The second is due when half of the dots that are left have gone. */
static Events offer_prize(MazeState *state)
{
    state->prize = state->screen <= MAZE_PRIZES ? state->screen - 1
                                                : maze_random(&state->random_state, MAZE_PRIZES);
    state->prize_ticks = maze_difficulty(state->screen).prize_ticks;
    state->prizes_offered++;
    state->prize_due = (state->dots_eaten + state->map.dots + 1) / 2;
    return MAZE_EVENT_OFFER;
}

Events maze_update_prize(MazeState *state)
{
    MazeWalker place = {state->map.start};

    if (state->prize_ticks == 0) {
        gboolean is_due =
            state->prizes_offered < PRIZES_PER_SCREEN && state->dots_eaten >= state->prize_due;

        return is_due ? offer_prize(state) : 0;
    }
    state->prize_ticks--;
    if (maze_walkers_apart(state->player.at, place) >= MAZE_SQUARE_LENGTH)
        return 0;

    MazeBonus bonus = {state->tick, maze_prize_points(state->screen), TRUE, .at = place};

    state->prize_ticks = 0;
    state->prizes_won[state->prize] += state->prizes_won[state->prize] < G_MAXUINT8;
    return award_bonus(state, bonus) | MAZE_EVENT_PRIZE;
}
