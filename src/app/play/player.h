/*
 * Runs a play in real time on a board, forward or backward. input.h feeds it.
 * It emits "shown" whenever the board has a new scene, and "ended" a moment after a win or loss.
 */
#pragma once

#include "app/widgets/board.h"
#include "core/model/controls.h"
#include "core/model/play.h"

#define KB_TYPE_PLAYER kb_player_get_type()
G_DECLARE_FINAL_TYPE(KbPlayer, kb_player, KB, PLAYER, GObject)

typedef enum {
    KB_PACE_LIVE,
    KB_PACE_WAITING, /* time stands still until the player moves */
    KB_PACE_REWINDING,
} KbPace;

KbPlayer *kb_player_new(KbBoard *board);

/* Takes the play. One that is already under way starts by waiting. */
void kb_player_start(KbPlayer *self, Play *play);
void kb_player_stop(KbPlayer *self);

/* NULL when stopped. */
const Play *kb_player_get_play(KbPlayer *self);

void kb_player_set_paused(KbPlayer *self, gboolean paused);
gboolean kb_player_is_paused(KbPlayer *self);

KbPace kb_player_get_pace(KbPlayer *self);
void kb_player_set_pace(KbPlayer *self, KbPace pace);

/* NULL unless a move could be made now. After a press, call kb_player_react. */
Controls *kb_player_get_controls(KbPlayer *self);
void kb_player_react(KbPlayer *self);

/* Each of these counts as help, and leaves it waiting. */
void kb_player_go_to(KbPlayer *self, guint position);
void kb_player_step(KbPlayer *self);
void kb_player_point_the_way(KbPlayer *self, const Play *win);

void kb_player_mark_helped(KbPlayer *self);
