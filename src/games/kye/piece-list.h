/* The list of pieces, and the only ways in which pieces come, move and go. */
#pragma once

#include "state.h"

/* Adds a piece at the end of the list, with its counter at 0. */
void kye_add_piece(KyeState *state, KyeSquare square, KyeThing thing);

/* The square that it moves to must be empty. */
void kye_move_piece(KyeState *state, KyeSquare from, KyeSquare to);

/* Moves a piece if the way is empty, or feeds it to a hungry blacky. FALSE if it is blocked. */
gboolean kye_advance(KyeState *state, KyeSquare from, int step);

/* The piece leaves the board at once, but holds its position until the list is compacted. */
void kye_destroy_piece(KyeState *state, KyeSquare square);
void kye_compact_list(KyeState *state);

/* Empties a square, and wakes the pieces that might use it. */
void kye_vacate(KyeState *state, KyeSquare square);

/* Wakes the pieces that something which attracts them, on this square, could draw closer. */
void kye_wake_attracted(KyeState *state, KyeSquare square);
