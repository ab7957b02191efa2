#include "view.h"

#include <glib/gi18n.h>

#include "art.h"
#include "blast.h"
#include "bombz.h"
#include "burning.h"
#include "core/model/game-options.h"
#include "format.h"
#include "particles.h"
#include "rules.h"

static void add_sprite(Scene *scene, SpriteId sprite_id, BombzSquare square)
{
    scene_add_sprite(scene, 0, sprite_id, (float)bombz_point(square).x,
                     (float)bombz_point(square).y);
}

static SpriteId still_sprite(const guint8 *board, BombzSquare square)
{
    switch (board[square]) {
    case BOMBZ_EARTH:
        return bombz_sprite(BOMBZ_ART_EARTH, bombz_hash(square) % BOMBZ_ART_EARTHS, 0);
    case BOMBZ_MATCH:
        return BOMBZ_ART_MATCH;
    case BOMBZ_FENCE:
        return BOMBZ_ART_FENCE;
    case BOMBZ_METAL:
        return bombz_metal_sprite(board, square);
    case BOMBZ_BOMB:
        return bombz_sprite(BOMBZ_ART_BOMB, bombz_hash(square) % BOMBZ_ART_BOMBS, 0);
    default:
        return SPRITE_FLOOR;
    }
}

static SpriteId lit_bomb_sprite(BombzSquare square, unsigned frame)
{
    return bombz_sprite(BOMBZ_ART_LIT_BOMB, bombz_hash(square) % BOMBZ_ART_BOMBS, frame);
}

static void add_lit_bomb(Scene *scene, const BombzState *state, BombzSquare square)
{
    int fuse = bombz_fuse_length(state);
    int burnt = BOMBZ_LIT_BOMB + fuse - 1 - state->board[square];

    add_sprite(scene, lit_bomb_sprite(square, burnt * BOMBZ_ART_FUSE_FRAMES / fuse), square);
}

/* What changes from tick to tick is made of sprites, so that the backdrop is seldom repainted. */
static void show_board(Scene *scene, const BombzState *state)
{
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        scene->backdrop[square] =
            still_sprite(state->board, square) | bombz_scorch_at(state, square);
        if (bombz_is_lit(state->board[square]))
            add_lit_bomb(scene, state, square);
    }
    bombz_add_blast(scene, state);
}

/* The rules move the player all at once, half-way through a step. The sprite glides. */
static void add_striding_sprite(Scene *scene, const BombzState *state, SpriteId sprite_id,
                                int squares_ahead)
{
    int ticks =
        state->stride < BOMBZ_ARRIVAL_TICK ? state->stride : state->stride - BOMBZ_STEP_TICKS;
    float distance = (float)squares_ahead + (float)ticks / BOMBZ_STEP_TICKS;
    Point at = bombz_point(state->pusher);
    Point way = bombz_directions[state->heading];

    scene_add_sprite(scene, 0, sprite_id, (float)at.x + (float)way.x * distance,
                     (float)at.y + (float)way.y * distance);
}

/* It has the sprite that it will have when it is set down. */
static void show_pushed_bomb(Scene *scene, const BombzState *state)
{
    BombzSquare goal = bombz_beside(state->pusher, state->heading);

    if (state->stride < BOMBZ_ARRIVAL_TICK)
        goal = bombz_beside(goal, state->heading);
    add_striding_sprite(scene, state,
                        bombz_sprite(BOMBZ_ART_BOMB, bombz_hash(goal) % BOMBZ_ART_BOMBS, 0), 1);
}

static void show_pusher(Scene *scene, const BombzState *state)
{
    BombzPicture picture = state->has_match ? BOMBZ_ART_PUSHER_WITH_MATCH : BOMBZ_ART_PUSHER;
    unsigned frame = state->stride * BOMBZ_ART_STRIDE_FRAMES / BOMBZ_STEP_TICKS;

    if (state->is_pushing)
        show_pushed_bomb(scene, state);
    if (state->outcome == OUTCOME_WON)
        add_sprite(scene, BOMBZ_ART_TRIUMPHANT, state->pusher);
    else if (state->outcome == OUTCOME_LOST)
        add_striding_sprite(scene, state, BOMBZ_ART_WRECKED, 0);
    else
        add_striding_sprite(scene, state, bombz_sprite(picture, state->heading, frame), 0);
}

/* Rounded up, so that it comes to 0 just as the time runs out. */
static int seconds_left(const BombzState *state)
{
    int ticks = (int)state->deadline - (int)state->tick;

    return (ticks > 0 ? ticks + BOMBZ_TICKS_PER_SECOND - 1 : ticks) / BOMBZ_TICKS_PER_SECOND;
}

/* On Easy nothing happens when the time is up, so there is no hurry. */
static void add_gauges(Scene *scene, const BombzState *state)
{
    const GameChoice *difficulties = bombz_game.options[BOMBZ_OPTION_DIFFICULTY].choices;
    int seconds = seconds_left(state);
    gboolean is_urgent = state->difficulty != BOMBZ_EASY && seconds <= BOMBZ_URGENT_SECONDS;

    scene_add_gauge(scene, state->has_match
                               ? (Gauge){_("Carrying a match"), BOMBZ_ART_MATCH, 1, GAUGE_PICTURE}
                               : (Gauge){_("No match"), BOMBZ_ART_NO_MATCH, 0, GAUGE_PICTURE});
    scene_add_gauge(scene, (Gauge){_("Bombs left"), BOMBZ_ART_BOMB, state->bombs});
    scene_add_gauge(scene, (Gauge){_(difficulties[state->difficulty].label),
                                   bombz_sprite(BOMBZ_ART_DIFFICULTY, state->difficulty, 0),
                                   .style = GAUGE_WORD});
    scene_add_gauge(scene, (Gauge){_("Time"), BOMBZ_ART_CLOCK, seconds, GAUGE_CLOCK, is_urgent});
}

static Scene *show_state(const State *game_state)
{
    const BombzState *state = (const BombzState *)game_state;
    Scene *scene = scene_new(BOMBZ_WIDTH, BOMBZ_HEIGHT);

    show_board(scene, state);
    bombz_add_particles(scene, state);
    show_pusher(scene, state);
    add_gauges(scene, state);
    return scene;
}

/* Fuses burn down, and the debris settles. The deadline moves with the tick, to stop the clock. */
static gboolean play_out(State *copy)
{
    BombzState *state = (BombzState *)copy;
    gboolean is_moving = state->hot_rows != 0;

    for (int i = 0; i < BOMBZ_MAX_BURSTS; i++)
        is_moving |= state->bursts[i].ends > state->tick;
    if (!is_moving)
        return FALSE;
    state->tick++;
    state->deadline++;
    bombz_burn(state);
    return TRUE;
}

static SpriteId drawn_sprite(Cell cell, const guint8 *board, BombzSquare square)
{
    if (cell == BOMBZ_START)
        return BOMBZ_ART_PUSHER;
    if (!bombz_is_known_character(cell))
        return BOMBZ_ART_UNKNOWN;
    return bombz_is_lit(board[square]) ? lit_bomb_sprite(square, 0) : still_sprite(board, square);
}

static Scene *show_level(const Level *level)
{
    const Cell *cells = level->layers[0]->cells;
    Scene *scene = scene_new(BOMBZ_WIDTH, BOMBZ_HEIGHT);
    guint8 board[BOMBZ_SQUARES];
    int matches = 0;
    int bombs = 0;

    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
        board[square] = bombz_thing_from_character(cells[square]);
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        scene->backdrop[square] = drawn_sprite(cells[square], board, square);
        matches += board[square] == BOMBZ_MATCH;
        bombs += bombz_is_bomb(board[square]);
    }
    scene_add_gauge(scene, (Gauge){_("Matches"), BOMBZ_ART_MATCH, matches});
    scene_add_gauge(scene, (Gauge){_("Bombs"), BOMBZ_ART_BOMB, bombs});
    scene_add_gauge(
        scene, (Gauge){_("Time limit"), BOMBZ_ART_CLOCK, bombz_time_limit(level), GAUGE_CLOCK});
    return scene;
}

static Cell cell_at(const State *game_state, Point point)
{
    const BombzState *state = (const BombzState *)game_state;
    BombzSquare square = bombz_square(point.x, point.y);

    if (square == state->pusher && state->outcome == OUTCOME_PLAYING)
        return BOMBZ_START;
    return bombz_thing_to_character(state->board[square]);
}

static void print_state(const State *game_state, GString *out)
{
    const BombzState *state = (const BombzState *)game_state;

    for (int y = 0; y < BOMBZ_HEIGHT; y++) {
        for (int x = 0; x < BOMBZ_WIDTH; x++)
            g_string_append_unichar(out, cell_at(game_state, (Point){x, y}));
        g_string_append_c(out, '\n');
    }
    g_string_append_printf(out, "tick=%u state=%s match=%d\n", state->tick,
                           outcome_to_string(state->outcome), state->has_match);
}

static const char *explain_end(const State *game_state)
{
    const BombzState *state = (const BombzState *)game_state;

    if (bombz_has_won_late(state))
        return _("You got out, but too late for it to count.");
    if (state->outcome != OUTCOME_LOST)
        return NULL;
    return bombz_is_deadly(state->board[state->pusher]) ? _("You were caught in the blast.")
                                                        : _("The time ran out.");
}

const GameView bombz_view = {
    .show_state = show_state,
    .show_level = show_level,
    .paint = bombz_paint,
    .print_state = print_state,
    .cell_at = cell_at,
    .explain_end = explain_end,
    .play_out = play_out,
    .has_particles = TRUE,
    .pointer_sprite = BOMBZ_ART_GHOST,
    .won_sprite = BOMBZ_ART_TRIUMPHANT,
    .lost_sprite = BOMBZ_ART_WRECKED,
};
