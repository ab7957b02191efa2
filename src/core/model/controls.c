#include "controls.h"

#include "game-story.h"

typedef struct {
    guint key;
    Input input;
    gint64 repeats_from;
} HeldKey;

typedef enum {
    TAP_PLAIN,
    TAP_REPLY,
    TAP_TAKE_BACK,
} TapKind;

/* A press that has not had its tick yet. A click has no input until then, only a square. */
typedef struct {
    Input input;
    guint key;
    Point square;
    TapKind kind;
    int reply;
} Tap;

/* More would keep the player moving long after the keys were let go. */
#define MOST_TAPS_AHEAD 2

/* The longest that a queued tap may wait for its tick. */
#define LONGEST_LAG (G_USEC_PER_SEC / 3)

/* The second half of a double click must not answer what the first has just brought up. */
#define DOUBLE_CLICK_TIME (300 * G_TIME_SPAN_MILLISECOND)

typedef enum {
    POINTER_IDLE,
    POINTER_HELD,
    POINTER_WALKING,
    POINTER_ON_ERRAND,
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

    int verb; /* for the next click */
    Deed errand;
    gboolean is_leading; /* the click that began a walk is still held, and may be dragged */
    gint64 reads_on_from, replies_from;
    GString *followers;
    Input last_input;
};

Controls *controls_new(const Game *game)
{
    Controls *controls = g_new0(Controls, 1);

    controls->game = game;
    controls_set_speed(controls, 100);
    controls->held = g_array_new(FALSE, FALSE, sizeof(HeldKey));
    controls->taps = g_array_new(FALSE, FALSE, sizeof(Tap));
    controls->followers = g_string_new(NULL);
    controls->verb = game->verbs ? game->verbs->usual : 0;
    return controls;
}

void controls_free(Controls *controls)
{
    g_array_unref(controls->held);
    g_array_unref(controls->taps);
    g_string_free(controls->followers, TRUE);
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

static void stop_pointer(Controls *controls)
{
    controls->pointer = POINTER_IDLE;
    controls->is_leading = FALSE;
}

void controls_clear(Controls *controls)
{
    g_array_set_size(controls->held, 0);
    g_array_set_size(controls->taps, 0);
    stop_pointer(controls);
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
    if (controls->pointer != POINTER_HELD)
        stop_pointer(controls);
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
    else if (controls->is_leading)
        controls_walk_to(controls, square);
}

void controls_release_pointer(Controls *controls)
{
    controls->is_leading = FALSE;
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

/* The square that was clicked is in the place that the player has left. */
static void end_walk_if_elsewhere(Controls *controls, const State *state)
{
    const GameStory *story = controls->game->story;

    if (story && story->current_level(state) != controls->level) {
        controls->level = story->current_level(state);
        if (controls->has_ticked)
            stop_pointer(controls);
    }
    controls->has_ticked = TRUE;
}

static Activity activity_of(const Controls *controls, const State *state)
{
    return controls->game->verbs ? controls->game->verbs->get_activity(state) : ACTIVITY_FREE;
}

int controls_get_verb(const Controls *controls, const State *state)
{
    g_autoptr(GArray) verbs = controls->game->verbs->list(state);

    return verbs_find(verbs, controls->verb) ? controls->verb : controls->game->verbs->usual;
}

gboolean controls_get_errand(const Controls *controls, Deed *deed)
{
    *deed = controls->errand;
    return controls->pointer == POINTER_ON_ERRAND;
}

gboolean controls_take_back(Controls *controls, const State *state)
{
    const GameVerbs *verbs = controls->game->verbs;

    if (!verbs)
        return FALSE;

    gboolean is_choosing = activity_of(controls, state) == ACTIVITY_CHOOSING;
    gboolean was_picked = controls_get_verb(controls, state) != verbs->usual;

    controls->verb = verbs->usual;
    if (is_choosing)
        queue_tap(controls, (Tap){.kind = TAP_TAKE_BACK});
    return is_choosing || was_picked;
}

static void start_errand(Controls *controls, const State *state, Deed deed)
{
    end_walk_if_elsewhere(controls, state);
    stop_pointer(controls);
    controls_take_back(controls, state);
    controls->pointer = POINTER_ON_ERRAND;
    controls->errand = deed;
}

void controls_click(Controls *controls, const State *state, Point square, gboolean is_secondary,
                    gint64 now)
{
    const GameVerbs *verbs = controls->game->verbs;
    Activity activity = activity_of(controls, state);

    if (activity == ACTIVITY_LISTENING && now >= controls->reads_on_from) {
        controls_tap(controls, INPUT_BUTTON);
        controls->replies_from = now + DOUBLE_CLICK_TIME;
    }
    if (activity == ACTIVITY_LISTENING || activity == ACTIVITY_REPLYING)
        return;

    int verb = is_secondary ? verbs->looking : controls_get_verb(controls, state);

    start_errand(controls, state, verbs->point(state, verb, square));
    if (controls->errand.verb == verbs->walking) {
        controls_walk_to(controls, square);
        controls->is_leading = TRUE;
    }
}

void controls_click_reply(Controls *controls, int index, gint64 now)
{
    if (now >= controls->replies_from)
        queue_tap(controls, (Tap){.kind = TAP_REPLY, .reply = index});
}

void controls_click_verb(Controls *controls, const State *state, int verb, gboolean is_secondary)
{
    const GameVerbs *verbs = controls->game->verbs;
    g_autoptr(GArray) list = verbs->list(state);
    const Verb *clicked = verbs_find(list, verb);
    int picked = controls_get_verb(controls, state);

    if (clicked && clicked->is_carried && (is_secondary || picked == verbs->looking)) {
        start_errand(controls, state, (Deed){verbs->looking, clicked->as_target});
    } else if (clicked && !is_secondary) {
        stop_pointer(controls);
        controls_take_back(controls, state);
        controls->verb = verb == picked ? verbs->usual : verb;
    }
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
    return controls->pointer == POINTER_WALKING || controls->pointer == POINTER_ON_ERRAND ||
           (controls->pointer == POINTER_HELD && now >= controls->pointer_repeats_from);
}

gboolean controls_get_target(const Controls *controls, Point *square)
{
    *square = controls->target;
    return controls->pointer == POINTER_HELD || controls->pointer == POINTER_WALKING;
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

Input controls_take_follower(Controls *controls)
{
    Input input = controls->followers->str[0];

    if (input) {
        g_string_erase(controls->followers, 0, 1);
        controls->last_input = input;
    }
    return input;
}

/* Takes the inputs, and gives the first. */
static Input play_at_once(Controls *controls, char *inputs, gint64 now)
{
    g_string_assign(controls->followers, inputs);
    g_free(inputs);
    if (!controls->followers->len)
        return INPUT_STAY;
    controls->reads_on_from = controls->replies_from = now + DOUBLE_CLICK_TIME;
    return controls_take_follower(controls);
}

static Input take_choice_back(Controls *controls, const State *state, gint64 now)
{
    const GameVerbs *verbs = controls->game->verbs;

    if (activity_of(controls, state) != ACTIVITY_CHOOSING)
        return INPUT_STAY;
    return play_at_once(controls, verbs->perform(state, (Deed){verbs->walking}), now);
}

/* A choice that was made with the keys is walked up to, as a click's is. */
static gboolean turn_choice_into_errand(Controls *controls, const State *state)
{
    const GameVerbs *verbs = controls->game->verbs;
    Deed deed;

    if (!verbs || !verbs->get_choice(state, &deed) || verbs->approach(state, deed) == INPUT_STAY)
        return FALSE;
    controls->pointer = POINTER_ON_ERRAND;
    controls->errand = deed;
    return TRUE;
}

static Input take_tap(Controls *controls, const State *state, gint64 now)
{
    Tap tap = g_array_index(controls->taps, Tap, 0);
    Activity activity = activity_of(controls, state);

    /* In a choice only a fresh press counts, so the game must see a gap between two. */
    if ((activity == ACTIVITY_CHOOSING || activity == ACTIVITY_REPLYING) && tap.input &&
        tap.input != INPUT_BUTTON && tap.input != INPUT_STAY && tap.input == controls->last_input)
        return INPUT_STAY;
    g_array_remove_index(controls->taps, 0);
    if (tap.kind == TAP_REPLY)
        return play_at_once(controls, controls->game->verbs->reply(state, tap.reply), now);
    if (tap.kind == TAP_TAKE_BACK ||
        (tap.input == INPUT_BUTTON && turn_choice_into_errand(controls, state)))
        return take_choice_back(controls, state, now);
    if (!tap.input)
        return controls->game->rules->steer(state, tap.square);

    /* A key whose own tap is still to come must not have its way twice. */
    if (controls->game->controls->handling != HANDLING_REPEAT && tap.input != INPUT_BUTTON &&
        controls->taps->len == 0 && find_held(controls, tap.key) >= 0)
        return read_keys(controls);
    return tap.input;
}

static Input run_errand(Controls *controls, const State *state, gint64 now)
{
    const GameVerbs *verbs = controls->game->verbs;
    Input input = verbs->approach(state, controls->errand);

    if (input != INPUT_STAY)
        return input;
    stop_pointer(controls);
    return play_at_once(controls, verbs->perform(state, controls->errand), now);
}

static Input follow_pointer(Controls *controls, const State *state, gint64 now)
{
    const GameRules *rules = controls->game->rules;

    if (controls->pointer == POINTER_ON_ERRAND)
        return run_errand(controls, state, now);
    if (controls->pointer == POINTER_HELD)
        return rules->steer(state, controls->target);

    Input input = rules->walk(state, controls->target);

    if (input == INPUT_STAY)
        controls->pointer = POINTER_IDLE;
    return input;
}

static void follow_activity(Controls *controls, const State *state)
{
    Activity activity = activity_of(controls, state);

    if (activity == ACTIVITY_LISTENING || activity == ACTIVITY_REPLYING)
        stop_pointer(controls);
    else if (activity == ACTIVITY_CHOOSING && !controls->taps->len)
        controls->verb = controls->game->verbs->usual;
}

static Input choose_input(Controls *controls, const State *state, gint64 now)
{
    if (!controls_are_asking(controls, now) ||
        (controls->game->controls->handling == HANDLING_STRIDE &&
         controls->game->rules->is_mid_move(state)))
        return INPUT_STAY;
    if (controls->taps->len)
        return take_tap(controls, state, now);
    return controls->held->len ? read_keys(controls) : follow_pointer(controls, state, now);
}

Input controls_take_tick(Controls *controls, const State *state, gint64 now)
{
    /* After a stall the lost ticks are dropped: a burst of them could not be played. */
    if (now > controls->due + controls->tick_length)
        controls->due = now;
    controls->due += controls->tick_length;
    end_walk_if_elsewhere(controls, state);
    follow_activity(controls, state);
    controls->last_input = choose_input(controls, state, now);
    return controls->last_input;
}
