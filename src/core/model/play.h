/*
 * One attempt at a level: a setup, a recording of inputs, and a position in that recording. The
 * window, the tool and the tests all step a game through this.
 *
 * A play holds a reference to its setup's set. One thread at a time may use it; give another a
 * copy. What the getters return belongs to the play, and the state and inputs last only until it
 * next steps, seeks or is truncated.
 */
#pragma once

#include "game.h"

typedef struct Play Play;

Play *play_new(const Setup *setup);
Play *play_copy(const Play *play);
void play_free(Play *play);

/* What follows an ended play of an arcade game. Help that was had counts until the game is over. */
Play *play_carry_on(const Play *play, guint32 seed);

const Setup *play_setup(const Play *play);
const Game *play_game(const Play *play);

/* As things stand at the position. */
const State *play_state(const Play *play);
Outcome play_outcome(const Play *play);
gboolean play_counts_as_won(const Play *play);
gboolean play_is_mid_move(const Play *play);

/* The whole recording, one input for each tick. */
const char *play_inputs(const Play *play);
guint play_length(const Play *play);

/* How many of the inputs have been played. It is the length, unless play_seek has gone back. */
guint play_position(const Play *play);

/* Records an input in place of all that lay ahead. Does nothing once the level is won or lost. */
Events play_step(Play *play, Input input);
Outcome play_run(Play *play, const char *inputs);

/* Moves along the recording. The events are those of the last tick before the new position. */
Events play_seek(Play *play, guint position);

/* Forgets what lies ahead of the position. */
void play_truncate(Play *play);

gboolean play_has_moved(const Play *play);
gboolean play_has_move_ahead(const Play *play);

/* The positions just before the last move, and just after the next. */
guint play_find_last_move(const Play *play);
guint play_find_next_move(const Play *play);

/* Whether the player had help: rewinding, step mode, a slow speed or the solver. */
gboolean play_is_helped(const Play *play);
void play_mark_helped(Play *play);

/* Whether any of the moves were shown to the player, or made for them. That is help too. */
gboolean play_is_shown(const Play *play);
void play_mark_shown(Play *play);

/* The bytes that it holds. */
gsize play_size(const Play *play);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)
