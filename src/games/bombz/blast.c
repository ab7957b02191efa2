#include "blast.h"

#include "art.h"

/* The board with a cold square all round it. */
typedef guint8 HeatMap[BOMBZ_HEIGHT + 2][BOMBZ_WIDTH + 2];

static int count_burning_round(const BombzState *state, Point at)
{
    int count = 0;

    for (int i = 0; i < 9; i++) {
        BombzSquare square = bombz_square(at.x + i % 3 - 1, at.y + i / 3 - 1);

        count += square != BOMBZ_NOWHERE && bombz_is_deadly(state->board[square]);
    }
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
    int life = thing - BOMBZ_FIRE + (int)(bombz_hash(square) % 4);

    return MIN(1 + (life + 1) / 4, hottest[count_burning_round(state, bombz_point(square))]);
}

/* A sprite lies where four squares meet, so that the fire on each can run into its neighbours'. */
void bombz_add_blast(Scene *scene, const BombzState *state)
{
    HeatMap heat = {0};

    if (!state->hot_rows)
        return;
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
        heat[bombz_point(square).y + 1][bombz_point(square).x + 1] = heat_at(state, square);
    for (int y = 0; y <= BOMBZ_HEIGHT; y++) {
        for (int x = 0; x <= BOMBZ_WIDTH; x++) {
            unsigned above = heat[y][x] | heat[y][x + 1] << 4;
            unsigned below = heat[y + 1][x] | heat[y + 1][x + 1] << 4;

            if (above || below)
                scene_add_sprite(scene, 0, bombz_sprite(BOMBZ_ART_FIRE, above, below),
                                 (float)x - 0.5F, (float)y - 0.5F);
        }
    }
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
    return bombz_scorch(joins, bombz_hash(square) % BOMBZ_ART_SCORCHES);
}
