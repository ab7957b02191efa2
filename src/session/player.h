/*
 * Runs a play in real time, forward or backward. It starts paused.
 *
 * Signals: "advanced" (the time to glide for, in microseconds), whenever there is a new scene to
 * show; "events" (Events), for each tick; "ended", a moment after a win or loss.
 */
#pragma once

#include <glib-object.h>

#include "core/model/controls.h"
#include "core/model/play.h"

#define KB_TYPE_PLAYER kb_player_get_type()
G_DECLARE_FINAL_TYPE(KbPlayer, kb_player, KB, PLAYER, GObject)

#define KB_FAST_FORWARD 4 /* times the usual speed */

typedef enum {
    KB_PACE_LIVE,
    KB_PACE_WAITING, /* time stands still until the player moves */
    KB_PACE_REWINDING,
} KbPace;

/* Takes the play. One that is already under way starts by waiting. */
KbPlayer *kb_player_new(Play *play);

/* For coming back to it: it waits as a new one would, and announces any end again. */
void kb_player_take_up(KbPlayer *self);

const Play *kb_player_get_play(KbPlayer *self);

/* A new scene of the play, with the pointer's target and any arrows. */
Scene *kb_player_show(KbPlayer *self);

/* How many times the user has moved, or gone back or forward, since the player was made. */
guint kb_player_count_actions(KbPlayer *self);

void kb_player_set_paused(KbPlayer *self, gboolean paused);
gboolean kb_player_is_paused(KbPlayer *self);

KbPace kb_player_get_pace(KbPlayer *self);
void kb_player_set_pace(KbPlayer *self, KbPace pace);

/* Fast-forward, which is not help. It sets time going, and ends at a pause. */
void kb_player_set_fast(KbPlayer *self, gboolean fast);
gboolean kb_player_is_fast(KbPlayer *self);

/* NULL unless a move could be made now. After a press, call kb_player_react. */
Controls *kb_player_get_controls(KbPlayer *self);
void kb_player_react(KbPlayer *self);

/* Only to be read, and so never NULL. */
const Controls *kb_player_peek_controls(KbPlayer *self);

/* Each of these counts as help, and leaves it waiting. */
void kb_player_go_to(KbPlayer *self, guint position);
void kb_player_step(KbPlayer *self);
void kb_player_point_the_way(KbPlayer *self, const Play *win);

/* The win that was last pointed out, or NULL. It is the player's. */
const Play *kb_player_get_way(KbPlayer *self);

void kb_player_mark_shown(KbPlayer *self);
