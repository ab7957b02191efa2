#include "blast.h"

#include <string.h>

#include "art.h"

/* Of so many squares, one has each kind of crater. The rest are plain, which is quick to draw. */
#define CRATER_ODDS 12

/* The board with a square more all round it. */
enum {
    COLUMNS = BOMBZ_WIDTH + 2,
    ROWS = BOMBZ_HEIGHT + 2,
};

typedef struct {
    guint8 heat[ROWS][COLUMNS];
    guint8 is_shown[ROWS][COLUMNS]; /* the corner to the lower right of a square */
} HeatMap;

/* So that fire runs off the edge of the board, and has no rim there. */
static BombzSquare nearest_square(int x, int y)
{
    return CLAMP(y, 0, BOMBZ_HEIGHT - 1) * BOMBZ_WIDTH + CLAMP(x, 0, BOMBZ_WIDTH - 1);
}

static int count_burning_round(const BombzState *state, Point at)
{
    int count = 0;

    for (int i = 0; i < 9; i++)
        count += bombz_is_deadly(state->board[nearest_square(at.x + i % 3 - 1, at.y + i / 3 - 1)]);
    return count;
}

/*
 * Fire is hottest while it is new and where it has fire all round it. A little noise makes it
 * billow. Whatever can kill has some heat.
 */
static int heat_at(const BombzState *state, BombzSquare square)
{
    int thing = state->board[square];

    if (!bombz_is_deadly(thing))
        return 0;
    if (bombz_is_blast(thing))
        return BOMBZ_ART_HOTTEST;

    static const int hottest[] = {1, 1, 1, 1, 1, 2, 2, 3, 3, BOMBZ_ART_HOTTEST};
    int life = thing - BOMBZ_FIRE + (int)(bombz_hash(square) % 3);

    return MIN(1 + (life + 2) / 4, hottest[count_burning_round(state, bombz_point(square))]);
}

/* Whether one sprite of this span can stand for several that would all be of one colour. */
static gboolean is_even(const HeatMap *map, int left, int top, int span)
{
    if (left + span >= COLUMNS || top + span >= ROWS)
        return FALSE;
    for (int y = top; y <= top + span; y++) {
        for (int x = left; x <= left + span; x++) {
            if (map->heat[y][x] != map->heat[top][left] ||
                (x < left + span && y < top + span && map->is_shown[y][x]))
                return FALSE;
        }
    }
    return TRUE;
}

/* A sprite lies where four squares meet, so that the fire on each can run into its neighbours'. */
static void add_corner(Scene *scene, HeatMap *map, int x, int y)
{
    unsigned above = map->heat[y][x] | map->heat[y][x + 1] << 4;
    unsigned below = map->heat[y + 1][x] | map->heat[y + 1][x + 1] << 4;
    int span = 1;

    if (map->is_shown[y][x] || !(above || below))
        return;
    while (span < SCENE_LARGEST_SPAN && is_even(map, x, y, span + 1))
        span++;
    for (int row = y; row < y + span; row++)
        memset(&map->is_shown[row][x], TRUE, span);
    scene_add_large_sprite(scene, span, bombz_sprite(BOMBZ_ART_FIRE, above, below), (float)x - 0.5F,
                           (float)y - 0.5F);
}

static gboolean is_alone(const HeatMap *map, Point at)
{
    for (int y = MAX(at.y - 2, 0); y <= MIN(at.y + 2, BOMBZ_HEIGHT - 1); y++) {
        for (int x = MAX(at.x - 2, 0); x <= MIN(at.x + 2, BOMBZ_WIDTH - 1); x++) {
            if (map->heat[y + 1][x + 1] && MAX(ABS(x - at.x), ABS(y - at.y)) == 2)
                return FALSE;
        }
    }
    return TRUE;
}

/* One bomb's nine squares are too few to make a heart of, so it is given one. */
static void add_flashes(Scene *scene, const BombzState *state, const HeatMap *map)
{
    for (int i = 0; i < BOMBZ_MAX_BURSTS; i++) {
        BombzBurst burst = state->bursts[i];
        Point at = bombz_point(burst.square);
        int thing = state->board[burst.square];

        if (burst.ends > state->tick && bombz_is_deadly(thing) && is_alone(map, at)) {
            int age = MAX(BOMBZ_FRESH_FIRE - thing, 0);

            scene_add_large_sprite(
                scene, 3,
                bombz_sprite(BOMBZ_ART_FLASH, 0, age * BOMBZ_ART_FLASH_FRAMES / BOMBZ_FIRE_LIFE),
                (float)at.x - 1, (float)at.y - 1);
        }
    }
}

void bombz_add_blast(Scene *scene, const BombzState *state)
{
    if (!state->hot_rows)
        return;

    HeatMap map = {0};

    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++)
            map.heat[y][x] = heat_at(state, nearest_square(x - 1, y - 1));
    }
    for (int y = 0; y + 1 < ROWS; y++) {
        for (int x = 0; x + 1 < COLUMNS; x++)
            add_corner(scene, &map, x, y);
    }
    add_flashes(scene, state, &map);
}

static gboolean was_struck(const BombzState *state, BombzSquare square)
{
    return state->struck[bombz_point(square).y] >> bombz_point(square).x & 1;
}

/* The soot runs on under metal and off the board. Under fire it would be painted for nothing. */
SpriteId bombz_scorch_at(const BombzState *state, BombzSquare square)
{
    unsigned joins = 0;

    if (!was_struck(state, square) || state->board[square] == BOMBZ_METAL ||
        bombz_is_deadly(state->board[square]))
        return 0;
    for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++) {
        BombzSquare next = bombz_beside(square, heading);

        joins |= (unsigned)(next == BOMBZ_NOWHERE || was_struck(state, next)) << heading;
    }
    return bombz_scorch(joins, MIN(bombz_hash(square) % CRATER_ODDS, BOMBZ_ART_CRATERS));
}
