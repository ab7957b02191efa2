/* Shows a scene, as large as fits in whole pixels a square, with its sprites gliding. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_BOARD kb_board_get_type()
G_DECLARE_FINAL_TYPE(KbBoard, kb_board, KB, BOARD, GtkWidget)

/* Takes the scene. Sprites that moved get there in `glide_time` microseconds, or at once.
 * The board then emits "shown". */
void kb_board_show(KbBoard *self, const Game *game, Scene *scene, gint64 glide_time);

/* Animations over the scene that is shown. These do nothing while the desktop's are turned off.
 * The effects are those of one tick, and the state is that after it. */
void kb_board_start_effects(KbBoard *self, const State *state, Events events);
void kb_board_start_fireworks(KbBoard *self, Point square, int bursts);
void kb_board_start_transition(KbBoard *self, Point square); /* from what was last drawn */
void kb_board_skip_animations(KbBoard *self);

/* For a board that may be too small to play on. Call it before there is a scene. */
void kb_board_set_least_square_size(KbBoard *self, int size);

/* For a board that is an illustration, and does not stretch. */
void kb_board_fix_square_size(KbBoard *self, int size);

/* Shows it so many times larger than would fit. What is at `anchor`, a point of the widget, stays
 * there; with none, the board is scrolled as it last was. The board then emits "zoomed". */
void kb_board_set_zoom(KbBoard *self, int zoom, const graphene_point_t *anchor);
int kb_board_get_zoom(KbBoard *self);

/* In squares. The board owns it. */
GtkAdjustment *kb_board_get_adjustment(KbBoard *self, GtkOrientation orientation);
void kb_board_scroll_by(KbBoard *self, double dx, double dy); /* in the widget's units */
void kb_board_reveal(KbBoard *self, Point square);

const Game *kb_board_get_game(KbBoard *self);
const Scene *kb_board_get_scene(KbBoard *self);

/* Gives the nearest square, and says whether the point is really on it. */
gboolean kb_board_square_at(KbBoard *self, double x, double y, Point *square);

graphene_rect_t kb_board_get_square_bounds(KbBoard *self, Point square);

/* Zeros for a key that is not an arrow. */
Point kb_arrow_direction(guint keyval);
