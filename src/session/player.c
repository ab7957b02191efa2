#include "player.h"

#include "clock.h"
#include "core/model/route.h"
#include "overlay.h"
#include "settings.h"
#include "signals.h"

/* Long enough to see what happened, and to let go of the keys, before an alert covers it. */
#define ENDING_DELAY (450 * G_TIME_SPAN_MILLISECOND)

/* Rewinding starts at the speed of play, and gains that much again each second. */
#define REWIND_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)
#define FASTEST_REWIND 16

#define FULL_SPEED 100

struct _KbPlayer {
    GObject parent;
    Play *play;
    Controls *controls;
    KbTimer *timer;
    KbPace pace;
    gboolean paused;
    gboolean has_announced_end;
    gboolean is_in_step_mode, is_slow, is_fast;
    Play *way;      /* may be NULL */
    GArray *arrows; /* of Mark: the way ahead, for as long as the player keeps to it */
    guint actions;

    gint64 rewind_began, rewound_at;
    double ticks_to_rewind;
};

enum {
    ADVANCED,
    EVENTS,
    ENDED,
    SIGNALS,
};

static guint signals[SIGNALS];

G_DEFINE_FINAL_TYPE(KbPlayer, kb_player, G_TYPE_OBJECT)

static gboolean can_move(KbPlayer *self)
{
    return !self->paused && self->pace != KB_PACE_REWINDING &&
           play_outcome(self->play) == OUTCOME_PLAYING;
}

static gboolean has_end_to_announce(KbPlayer *self)
{
    return !self->paused && !self->has_announced_end && play_outcome(self->play) != OUTCOME_PLAYING;
}

static gboolean is_between_moves(KbPlayer *self)
{
    const GameVerbs *verbs = play_game(self->play)->verbs;

    return !play_is_mid_move(self->play) && !(verbs && verbs->is_settling(play_state(self->play)));
}

static gboolean is_time_held(KbPlayer *self)
{
    return self->pace == KB_PACE_WAITING ||
           (self->is_in_step_mode && !self->is_fast && is_between_moves(self));
}

static void schedule(KbPlayer *self)
{
    gint64 time = KB_NEVER;

    if (self->pace == KB_PACE_REWINDING)
        time = play_position(self->play) > 0 ? self->rewound_at + REWIND_INTERVAL : KB_NEVER;
    else if (can_move(self) && !(is_time_held(self) && controls_are_idle(self->controls)))
        time = controls_next_tick_time(self->controls);
    else if (has_end_to_announce(self))
        time = kb_now() + ENDING_DELAY;
    kb_timer_set(self->timer, time);
}

Scene *kb_player_show(KbPlayer *self)
{
    const Game *game = play_game(self->play);
    Scene *scene = kb_show_play(self->play);
    Point target;

    if (controls_get_target(self->controls, &target))
        scene_add_sprite(scene, 0, game->view->pointer_sprite, (float)target.x, (float)target.y);
    g_array_append_vals(scene->marks, self->arrows->data, self->arrows->len);
    return scene;
}

static void show(KbPlayer *self, gint64 glide_time)
{
    schedule(self);
    g_signal_emit(self, signals[ADVANCED], 0, glide_time);
}

static Point player_square(KbPlayer *self)
{
    return play_game(self->play)->rules->player_square(play_state(self->play));
}

static void step(KbPlayer *self, Input input)
{
    Point from = player_square(self);

    if (self->is_in_step_mode || self->is_slow)
        play_mark_helped(self->play);
    self->actions += input != INPUT_STAY;
    g_signal_emit(self, signals[EVENTS], 0, play_step(self->play, input));
    if (!point_equal(from, player_square(self)))
        route_follow(self->arrows, player_square(self));
}

static void run_tick(KbPlayer *self, gint64 now)
{
    gboolean is_asked_for = controls_are_asking(self->controls, now);
    Input input = controls_take_tick(self->controls, play_state(self->play), now);

    if (is_asked_for)
        self->pace = KB_PACE_LIVE;
    if (is_asked_for || !is_time_held(self))
        step(self, input);
    while ((input = controls_take_follower(self->controls)))
        step(self, input);
    if (!can_move(self))
        controls_clear(self->controls);
}

void kb_player_react(KbPlayer *self)
{
    gint64 now = kb_now();

    if (now >= controls_next_tick_time(self->controls))
        run_tick(self, now);
    show(self, controls_tick_length(self->controls));
}

static void seek(KbPlayer *self, guint position)
{
    if (position != play_position(self->play)) {
        play_mark_helped(self->play);
        self->actions++;
    }
    play_seek(self->play, position);
    g_array_set_size(self->arrows, 0);
    self->has_announced_end = FALSE;
}

static void rewind_a_little(KbPlayer *self)
{
    gint64 now = kb_now();
    double speed = MIN(1 + (double)(now - self->rewind_began) / G_USEC_PER_SEC, FASTEST_REWIND);
    guint position = play_position(self->play);

    self->ticks_to_rewind +=
        speed * (double)(now - self->rewound_at) / (double)controls_tick_length(self->controls);
    self->rewound_at = now;

    guint ticks = MIN((guint)self->ticks_to_rewind, position);

    self->ticks_to_rewind -= ticks;
    seek(self, position - ticks);
    show(self, REWIND_INTERVAL);
}

static void on_time(gpointer data)
{
    g_autoptr(KbPlayer) self = g_object_ref(data);

    if (self->pace == KB_PACE_REWINDING) {
        rewind_a_little(self);
    } else if (can_move(self)) {
        kb_player_react(self);
    } else if (has_end_to_announce(self)) {
        self->has_announced_end = TRUE;
        g_signal_emit(self, signals[ENDED], 0);
    }
}

static void apply_settings(KbPlayer *self)
{
    int speed = g_settings_get_int(kb_settings(), "speed");

    self->is_in_step_mode = g_settings_get_boolean(kb_settings(), "step-mode");
    self->is_slow = speed < FULL_SPEED;
    controls_set_speed(self->controls, self->is_fast ? speed * KB_FAST_FORWARD : speed);
    schedule(self);
}

/* Keys that were down are forgotten, since their releases may go elsewhere. */
static void restart_ticks(KbPlayer *self, gint64 glide_time)
{
    controls_clear(self->controls);
    controls_resume(self->controls, kb_now());
    show(self, glide_time);
}

void kb_player_take_up(KbPlayer *self)
{
    gboolean waits =
        play_position(self->play) > 0 || play_game(self->play)->controls->waits_for_first_key;

    self->pace = waits ? KB_PACE_WAITING : KB_PACE_LIVE;
    self->has_announced_end = FALSE;
}

guint kb_player_count_actions(KbPlayer *self)
{
    return self->actions;
}

const Play *kb_player_get_play(KbPlayer *self)
{
    return self->play;
}

void kb_player_set_paused(KbPlayer *self, gboolean paused)
{
    if (paused == self->paused)
        return;
    self->paused = paused;
    self->is_fast = FALSE;
    apply_settings(self);
    if (self->pace == KB_PACE_REWINDING)
        self->pace = KB_PACE_WAITING;
    restart_ticks(self, 0);
}

gboolean kb_player_is_paused(KbPlayer *self)
{
    return self->paused;
}

KbPace kb_player_get_pace(KbPlayer *self)
{
    return self->pace;
}

void kb_player_set_pace(KbPlayer *self, KbPace pace)
{
    if (pace == self->pace)
        return;
    self->pace = pace;
    self->rewind_began = self->rewound_at = kb_now();
    self->ticks_to_rewind = 1; /* so that the briefest tap does something */
    restart_ticks(self, 0);
    if (pace == KB_PACE_REWINDING)
        rewind_a_little(self);
}

void kb_player_set_fast(KbPlayer *self, gboolean fast)
{
    if (fast == self->is_fast || (fast && !can_move(self)))
        return;
    self->is_fast = fast;
    if (fast)
        self->pace = KB_PACE_LIVE;
    apply_settings(self);
    controls_resume(self->controls, kb_now());
    show(self, controls_tick_length(self->controls));
}

gboolean kb_player_is_fast(KbPlayer *self)
{
    return self->is_fast;
}

Controls *kb_player_get_controls(KbPlayer *self)
{
    return can_move(self) ? self->controls : NULL;
}

const Controls *kb_player_peek_controls(KbPlayer *self)
{
    return self->controls;
}

static void wait_after_help(KbPlayer *self)
{
    self->pace = KB_PACE_WAITING;
    restart_ticks(self, controls_tick_length(self->controls));
}

void kb_player_go_to(KbPlayer *self, guint position)
{
    seek(self, position);
    wait_after_help(self);
}

void kb_player_step(KbPlayer *self)
{
    play_mark_helped(self->play);
    step(self, INPUT_STAY);
    wait_after_help(self);
}

void kb_player_point_the_way(KbPlayer *self, const Play *win)
{
    play_mark_shown(self->play);
    g_array_unref(self->arrows);
    self->arrows = route_ahead(win);
    g_clear_pointer(&self->way, play_free);
    self->way = play_copy(win);
    wait_after_help(self);
}

const Play *kb_player_get_way(KbPlayer *self)
{
    return self->way;
}

void kb_player_mark_shown(KbPlayer *self)
{
    play_mark_shown(self->play);
}

KbPlayer *kb_player_new(Play *play)
{
    KbPlayer *self = g_object_new(KB_TYPE_PLAYER, NULL);

    self->play = play;
    self->controls = controls_new(play_game(play));
    kb_player_take_up(self);
    kb_connect(kb_settings(), "changed::speed", apply_settings, self);
    kb_connect(kb_settings(), "changed::step-mode", apply_settings, self);
    apply_settings(self);
    return self;
}

static void finalize(GObject *object)
{
    KbPlayer *self = KB_PLAYER(object);

    kb_timer_free(self->timer);
    play_free(self->play);
    g_clear_pointer(&self->way, play_free);
    controls_free(self->controls);
    g_array_unref(self->arrows);
    G_OBJECT_CLASS(kb_player_parent_class)->finalize(object);
}

static void kb_player_class_init(KbPlayerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[ADVANCED] = kb_signal_new_with(class, "advanced", G_TYPE_INT64);
    signals[EVENTS] = kb_signal_new_with(class, "events", G_TYPE_UINT);
    signals[ENDED] = kb_signal_new(class, "ended");
}

static void kb_player_init(KbPlayer *self)
{
    self->paused = TRUE;
    self->timer = kb_timer_new(on_time, self);
    self->arrows = g_array_new(FALSE, FALSE, sizeof(Mark));
}
