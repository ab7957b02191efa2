#include "controls.h"

#include "game-story.h"

typedef struct {
    guint key;
    Input input;
    gint64 repeats_from;
} HeldKey;

/* A press that has not had its tick yet. A click has no input until then, only a square. */
typedef struct {
    Input input;
    guint key;
    Point square;
} Tap;

/* More would keep the player moving long after the keys were let go. */
#define MOST_TAPS_AHEAD 2

/* The longest that a queued tap may wait for its tick. */
#define LONGEST_LAG (G_USEC_PER_SEC / 3)

typedef enum {
    POINTER_IDLE,
    POINTER_HELD,
    POINTER_WALKING,
} PointerMode;

struct Controls {
    const Game *game;
    gint64 tick_length;
    gint64 due;
    GArray *held; /* oldest first */
    GArray *taps;
    PointerMode pointer;
    Point target;
    gint64 pointer_repeats_from;
    gboolean has_ticked;
    guint level; /* of a story, at the last tick */
};

Controls *controls_new(const Game *game)
{
    Controls *controls = g_new0(Controls, 1);

    controls->game = game;
    controls_set_speed(controls, 100);
    controls->held = g_array_new(FALSE, FALSE, sizeof(HeldKey));
    controls->taps = g_array_new(FALSE, FALSE, sizeof(Tap));
    return controls;
}

void controls_free(Controls *controls)
{
    g_array_unref(controls->held);
    g_array_unref(controls->taps);
    g_free(controls);
}

void controls_set_speed(Controls *controls, int percent)
{
    controls->tick_length = G_USEC_PER_SEC * 100 / (controls->game->ticks_per_second * percent);
}

void controls_resume(Controls *controls, gint64 now)
{
    controls->due = now + controls->tick_length;
}

void controls_clear(Controls *controls)
{
    g_array_set_size(controls->held, 0);
    g_array_set_size(controls->taps, 0);
    controls->pointer = POINTER_IDLE;
}

static gint64 after_repeat_delay(const Controls *controls, gint64 now)
{
    return now + controls->game->controls->repeat_delay_ms * G_TIME_SPAN_MILLISECOND;
}

static int find_held(const Controls *controls, guint key)
{
    for (guint i = 0; i < controls->held->len; i++) {
        if (g_array_index(controls->held, HeldKey, i).key == key)
            return (int)i;
    }
    return -1;
}

static void queue_tap(Controls *controls, Tap tap)
{
    gint64 most = controls->game->controls->handling == HANDLING_REPEAT
                      ? MAX(1, LONGEST_LAG / controls->tick_length)
                      : MOST_TAPS_AHEAD;

    if (controls->taps->len < most)
        g_array_append_val(controls->taps, tap);
}

void controls_press_key(Controls *controls, guint key, Input input, gboolean repeat_at_once,
                        gint64 now)
{
    if (find_held(controls, key) >= 0)
        return;

    HeldKey held = {key, input, repeat_at_once ? now : after_repeat_delay(controls, now)};

    g_array_append_val(controls->held, held);
    queue_tap(controls, (Tap){input, key});
    if (controls->pointer == POINTER_WALKING)
        controls->pointer = POINTER_IDLE;
}

void controls_release_key(Controls *controls, guint key)
{
    int index = find_held(controls, key);

    if (index >= 0)
        g_array_remove_index(controls->held, index);
}

void controls_tap(Controls *controls, Input input)
{
    queue_tap(controls, (Tap){input});
}

void controls_press_pointer(Controls *controls, Point square, gint64 now)
{
    if (!controls->game->rules->steer) {
        controls_walk_to(controls, square);
        return;
    }
    queue_tap(controls, (Tap){.square = square});
    controls->pointer = POINTER_HELD;
    controls->target = square;
    controls->pointer_repeats_from = after_repeat_delay(controls, now);
}

void controls_move_pointer(Controls *controls, Point square)
{
    if (controls->pointer == POINTER_HELD)
        controls->target = square;
}

void controls_release_pointer(Controls *controls)
{
    if (controls->pointer == POINTER_HELD)
        controls->pointer = POINTER_IDLE;
}

void controls_walk_to(Controls *controls, Point square)
{
    if (!controls->game->rules->walk)
        return;
    controls->pointer = POINTER_WALKING;
    controls->target = square;
}

gboolean controls_are_idle(const Controls *controls)
{
    return !controls->taps->len && !controls->held->len && controls->pointer == POINTER_IDLE;
}

static const HeldKey *newest_key(const Controls *controls)
{
    return &g_array_index(controls->held, HeldKey, controls->held->len - 1);
}

gboolean controls_are_asking(const Controls *controls, gint64 now)
{
    if (controls->taps->len)
        return TRUE;
    if (controls->held->len)
        return now >= newest_key(controls)->repeats_from;
    return controls->pointer == POINTER_WALKING ||
           (controls->pointer == POINTER_HELD && now >= controls->pointer_repeats_from);
}

gboolean controls_get_target(const Controls *controls, Point *square)
{
    *square = controls->target;
    return controls->pointer != POINTER_IDLE;
}

gint64 controls_tick_length(const Controls *controls)
{
    return controls->tick_length;
}

gint64 controls_next_tick_time(const Controls *controls)
{
    gboolean hurries = controls->taps->len && controls->game->controls->handling == HANDLING_REPEAT;

    return hurries ? controls->due - controls->tick_length : controls->due;
}

/* Of two opposite keys, the newer counts. */
static Input read_keys(const Controls *controls)
{
    Point way = {0};

    if (controls->game->controls->handling == HANDLING_REPEAT)
        return newest_key(controls)->input;
    for (guint i = 0; i < controls->held->len; i++) {
        Point pull = input_direction(g_array_index(controls->held, HeldKey, i).input);

        way = (Point){pull.x ? pull.x : way.x, pull.y ? pull.y : way.y};
    }
    return input_toward(way.x, way.y);
}

static Input take_tap(Controls *controls, const State *state)
{
    Tap tap = g_array_index(controls->taps, Tap, 0);

    g_array_remove_index(controls->taps, 0);
    if (!tap.input)
        return controls->game->rules->steer(state, tap.square);

    /* A key whose own tap is still to come must not have its way twice. */
    if (controls->game->controls->handling != HANDLING_REPEAT && tap.input != INPUT_BUTTON &&
        controls->taps->len == 0 && find_held(controls, tap.key) >= 0)
        return read_keys(controls);
    return tap.input;
}

static Input follow_pointer(Controls *controls, const State *state)
{
    const GameRules *rules = controls->game->rules;

    if (controls->pointer == POINTER_HELD)
        return rules->steer(state, controls->target);

    Input input = rules->walk(state, controls->target);

    if (input == INPUT_STAY)
        controls->pointer = POINTER_IDLE;
    return input;
}

/* The square that was clicked is in the place that the player has left. */
static void end_walk_if_elsewhere(Controls *controls, const State *state)
{
    const GameStory *story = controls->game->story;

    if (story && story->current_level(state) != controls->level) {
        controls->level = story->current_level(state);
        if (controls->has_ticked)
            controls->pointer = POINTER_IDLE;
    }
    controls->has_ticked = TRUE;
}

Input controls_take_tick(Controls *controls, const State *state, gint64 now)
{
    /* After a stall the lost ticks are dropped: a burst of them could not be played. */
    if (now > controls->due + controls->tick_length)
        controls->due = now;
    controls->due += controls->tick_length;
    end_walk_if_elsewhere(controls, state);

    if (!controls_are_asking(controls, now) ||
        (controls->game->controls->handling == HANDLING_STRIDE &&
         controls->game->rules->is_mid_move(state)))
        return INPUT_STAY;
    if (controls->taps->len)
        return take_tap(controls, state);
    return controls->held->len ? read_keys(controls) : follow_pointer(controls, state);
}
