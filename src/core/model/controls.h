/*
 * Turns presses, releases and the pointer into one input a tick, and says when each tick is to run.
 * Times are the caller's, in microseconds, so none of this needs a clock to be tested.
 *
 * One thread at a time may use it. It keeps no pointer to a state.
 */
#pragma once

#include "game-verbs.h"

typedef struct Controls Controls;

Controls *controls_new(const Game *game);
void controls_free(Controls *controls);

void controls_set_speed(Controls *controls, int percent);

/* Starts the ticks again after a pause. */
void controls_resume(Controls *controls, gint64 now);

/* Forgets everything held or waiting: while play is paused, releases go elsewhere. */
void controls_clear(Controls *controls);

/* A press of a key that is already down is the desktop's repeat, and is ignored. */
void controls_press_key(Controls *controls, guint key, Input input, gboolean repeat_at_once,
                        gint64 now);
void controls_release_key(Controls *controls, guint key);

/* One input, with no key behind it. */
void controls_tap(Controls *controls, Input input);

/* In a game that has no steering, this starts a walk. */
void controls_press_pointer(Controls *controls, Point square, gint64 now);
void controls_move_pointer(Controls *controls, Point square);
void controls_release_pointer(Controls *controls);
void controls_walk_to(Controls *controls, Point square);

/*
 * These are for a play that offers verbs. A click reads on, or walks, or starts an errand: a walk
 * up to something, and then a deed. A key, another click, a speech or another level ends an errand.
 */
void controls_click(Controls *controls, const State *state, Point square, gboolean is_secondary,
                    gint64 now);
void controls_click_reply(Controls *controls, int index, gint64 now);

/* Picks it for the next click, or puts it down again; or looks at it, if it is carried. */
void controls_click_verb(Controls *controls, const State *state, int verb, gboolean is_secondary);

/* Takes back a choice that is being made, or a picked verb. FALSE if there was neither. */
gboolean controls_take_back(Controls *controls, const State *state);

/* The verb of the next click. */
int controls_get_verb(const Controls *controls, const State *state);
gboolean controls_get_errand(const Controls *controls, Deed *deed);

/* Whether nothing is held, and nothing waits for its tick. */
gboolean controls_are_idle(const Controls *controls);

/* Whether the next tick would carry something out. A key in its repeat delay does not. */
gboolean controls_are_asking(const Controls *controls, gint64 now);

/* Where the pointer is leading the player, if anywhere. */
gboolean controls_get_target(const Controls *controls, Point *square);

gint64 controls_tick_length(const Controls *controls);

/* A press brings this forward, but never so far as to make more ticks in a second. */
gint64 controls_next_tick_time(const Controls *controls);

Input controls_take_tick(Controls *controls, const State *state, gint64 now);

/* A deed is several inputs in one tick. This gives those after the first, and then 0. */
Input controls_take_follower(Controls *controls);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Controls, controls_free)
