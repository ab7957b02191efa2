#include "review.h"

#include <glib/gi18n.h>

#include "core/files/replay.h"
#include "touching.h"

/* A shorter pause is only a player changing keys. */
#define SHORTEST_WAIT_MS 500

static State *start_state(const Setup *setup)
{
    const GameRules *rules = setup->set->game->rules;
    State *state = g_malloc0(rules->state_size);

    rules->start(state, setup);
    return state;
}

static guint count_lives(const Game *game, const State *state)
{
    return game->solving->touching->count_lives ? game->solving->touching->count_lives(state) : 0;
}

static gboolean is_mid_move(const GameRules *rules, const State *state)
{
    return rules->is_mid_move && rules->is_mid_move(state);
}

/* Plays a tick, and adds it to the figures. Returns whether the player stood still. */
static gboolean count_tick(Review *review, State *state, Input input)
{
    const Game *game = review->game;
    gboolean was_moving = is_mid_move(game->rules, state);
    gboolean acts = game->solving->is_action(state, input);
    Point from = game->rules->player_square(state);
    Events events = game->rules->step(state, input);
    Point to = game->rules->player_square(state);
    gboolean moves = !was_moving && input != INPUT_STAY &&
                     (!point_equal(from, to) || is_mid_move(game->rules, state));

    if (!point_equal(from, to))
        g_array_append_val(review->route, to);
    review->moves += moves;
    review->pushes += (events & game->solving->touching->push_events) != 0;
    return !was_moving && !moves && !acts;
}

static void count_figures(Review *review, const Setup *setup, const char *inputs)
{
    g_autofree State *state = start_state(setup);
    Point start = review->game->rules->player_square(state);
    guint lives = count_lives(review->game, state);
    guint shortest = review->game->ticks_per_second * SHORTEST_WAIT_MS / 1000;
    guint still = 0;

    g_array_append_val(review->route, start);
    for (; *inputs; inputs++) {
        still = count_tick(review, state, *inputs) ? still + 1 : 0;
        review->waits += still == shortest;
        review->waiting_ticks += still == shortest ? shortest : still > shortest;
    }
    review->lives_lost = lives - count_lives(review->game, state);
}

/* Takes the state. */
static gboolean wins_from(const GameRules *rules, State *start, const char *inputs)
{
    g_autofree State *state = start;

    for (; *inputs && rules->outcome(state) == OUTCOME_PLAYING; inputs++)
        rules->step(state, *inputs);
    return judge_outcome(rules, state) == OUTCOME_WON;
}

static gboolean wins_without(const Setup *setup, const char *inputs, const GArray *squares)
{
    g_autoptr(Level) level = level_copy(level_set_get(setup->set, setup->level));
    g_autoptr(LevelSet) set = level_set_new(setup->set->game);
    Setup bare = *setup;

    for (guint i = 0; i < squares->len; i++) {
        Point square = g_array_index(squares, Point, i);

        grid_set(level->layers[0], square.x, square.y, ' ');
    }
    level_set_append(set, level);
    bare.set = set;
    bare.level = 0;
    return wins_from(set->game->rules, start_state(&bare), inputs);
}

static GArray *find_untouched(const Setup *setup, const char *inputs, GCancellable *cancellable)
{
    const Game *game = setup->set->game;
    const Grid *grid = level_set_get(setup->set, setup->level)->layers[0];
    GameRules rules = guarded_rules(game);
    g_autofree State *start = start_state(setup);
    GArray *untouched = g_array_new(FALSE, FALSE, sizeof(Point));

    for (int i = 0; i < grid->width * grid->height; i++) {
        Point square = {i % grid->width, i / grid->width};

        if (game->solving->touching->classify(start, square) == TOUCHABLE_PIECE &&
            !g_cancellable_is_cancelled(cancellable) &&
            wins_from(&rules, guarded_state_new(game, start, &square, 1), inputs))
            g_array_append_val(untouched, square);
    }
    return untouched;
}

/* All are tried together first, since pieces that share the dice may go together but not singly. */
static GArray *find_unneeded(const Setup *setup, const char *inputs, GCancellable *cancellable)
{
    g_autoptr(GArray) untouched = find_untouched(setup, inputs, cancellable);

    if (wins_without(setup, inputs, untouched))
        return g_steal_pointer(&untouched);

    GArray *unneeded = g_array_new(FALSE, FALSE, sizeof(Point));

    for (guint i = 0; i < untouched->len && !g_cancellable_is_cancelled(cancellable); i++) {
        g_array_append_val(unneeded, g_array_index(untouched, Point, i));
        if (!wins_without(setup, inputs, unneeded))
            g_array_set_size(unneeded, unneeded->len - 1);
    }
    return unneeded;
}

Review *review_new(const Play *win, GCancellable *cancellable)
{
    g_autoptr(Review) review = g_new0(Review, 1);
    g_autofree char *inputs = g_strndup(play_inputs(win), play_position(win));

    review->game = play_game(win);
    review->ticks = play_position(win);
    review->route = g_array_new(FALSE, FALSE, sizeof(Point));
    count_figures(review, play_setup(win), inputs);
    review->unneeded = find_unneeded(play_setup(win), inputs, cancellable);
    return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&review);
}

void review_free(Review *review)
{
    g_array_unref(review->route);
    g_array_unref(review->unneeded);
    g_free(review);
}

char *review_describe(const Review *review)
{
    g_autofree char *time = ticks_to_time(review->game, review->ticks);
    g_autofree char *waiting = ticks_to_time(review->game, review->waiting_ticks);
    GString *text = g_string_new(time);

    g_string_append(text, ", ");
    g_string_append_printf(text, ngettext("%u move", "%u moves", review->moves), review->moves);
    g_string_append(text, ", ");
    g_string_append_printf(text, ngettext("%u push", "%u pushes", review->pushes), review->pushes);
    g_string_append(text, ", ");
    g_string_append_printf(text, ngettext("%u wait", "%u waits", review->waits), review->waits);
    if (review->waits)
        g_string_append_printf(text, " (%s)", waiting);
    if (review->game->solving->touching->count_lives) {
        g_string_append(text, ", ");
        g_string_append_printf(text, ngettext("%u life lost", "%u lives lost", review->lives_lost),
                               review->lives_lost);
    }
    return g_string_free(text, FALSE);
}

const char *review_explain(void)
{
    return _("A piece is never needed if the player does not touch it, and the same moves still "
             "win with all such pieces taken away. It may still bar a shorter way.");
}
