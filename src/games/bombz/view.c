#include "view.h"

#include <glib/gi18n.h>

#include "art.h"
#include "format.h"
#include "rules.h"

static Look look_of(BombzThing thing)
{
    if (bombz_is_hot(thing))
        return bombz_is_lit(thing) ? BOMBZ_ART_LIT_BOMB : BOMBZ_ART_FIRE;
    return thing;
}

static int seconds_left(const BombzState *state)
{
    int ticks = (int)state->deadline - (int)state->tick;

    return (ticks > 0 ? ticks + BOMBZ_TICKS_PER_SECOND - 1 : ticks) / BOMBZ_TICKS_PER_SECOND;
}

static Scene *show_state(const State *game_state)
{
    const BombzState *state = (const BombzState *)game_state;
    Scene *scene = scene_new(BOMBZ_WIDTH, BOMBZ_HEIGHT);
    Point at = bombz_point(state->pusher);

    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
        scene->backdrop[square] = look_of(state->board[square]);
    scene_add_sprite(scene, 0, BOMBZ_ART_PUSHER, (float)at.x, (float)at.y);
    scene_add_gauge(scene, (Gauge){_("Match"), BOMBZ_ART_MATCH, state->has_match, GAUGE_YES_OR_NO});
    scene_add_gauge(scene, (Gauge){_("Bombs left"), BOMBZ_ART_BOMB, state->bombs});
    scene_add_gauge(scene,
                    (Gauge){_("Time"), BOMBZ_ART_LIT_BOMB, seconds_left(state), GAUGE_CLOCK});
    return scene;
}

static Scene *show_level(const Level *level)
{
    const Cell *cells = level->layers[0]->cells;
    Scene *scene = scene_new(BOMBZ_WIDTH, BOMBZ_HEIGHT);

    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
        scene->backdrop[square] = cells[square] == BOMBZ_START
                                      ? BOMBZ_ART_PUSHER
                                      : look_of(bombz_thing_from_character(cells[square]));
    scene_add_gauge(
        scene, (Gauge){_("Time limit"), BOMBZ_ART_LIT_BOMB, bombz_time_limit(level), GAUGE_CLOCK});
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
    .pointer_look = BOMBZ_ART_PUSHER,
    .won_look = BOMBZ_ART_PUSHER,
    .lost_look = BOMBZ_ART_FIRE,
};
