/*
 * A picture that is being painted: its frames, the one in hand, and its own undo. A frame is a Grid
 * of the cells of the game's first layer, with a space for no pixel.
 */
#pragma once

#include "stroke.h"

typedef struct Flipbook Flipbook;

/* Takes the frames, which are of one size. There is at least one. */
Flipbook *flipbook_new(const Game *game, GPtrArray *frames);
void flipbook_free(Flipbook *book);

/* These two hold until the next change. The frame in hand has the stroke so far. */
const GPtrArray *flipbook_frames(const Flipbook *book);
const Grid *flipbook_frame(const Flipbook *book);

guint flipbook_index(const Flipbook *book);
void flipbook_go_to(Flipbook *book, guint index);

/* Whether it differs from how it began. */
gboolean flipbook_is_modified(const Flipbook *book);

/* A stroke is a press, any moves, and a release. Any other change gives up one that is under way.
 */
void flipbook_press(Flipbook *book, Brush brush, gboolean erases, Point pixel);
void flipbook_move(Flipbook *book, Point pixel);
void flipbook_release(Flipbook *book);
void flipbook_cancel(Flipbook *book);
gboolean flipbook_is_pressed(const Flipbook *book);

/* The new frame comes after the one in hand, and is taken up. */
void flipbook_add_frame(Flipbook *book, gboolean is_copy);
void flipbook_remove_frame(Flipbook *book); /* but never the only one */

/* These are for the frame in hand. What is shifted out by one side comes back by the other. */
void flipbook_flip(Flipbook *book);
void flipbook_shift(Flipbook *book, Point step);

/* Every frame keeps the middle of its lowest row, on which it stands. Resizes that follow each
 * other are one step, so that making it smaller and then larger loses nothing. */
void flipbook_resize(Flipbook *book, int width, int height);

gboolean flipbook_can_undo(const Flipbook *book);
gboolean flipbook_can_redo(const Flipbook *book);
void flipbook_undo(Flipbook *book);
void flipbook_redo(Flipbook *book);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flipbook, flipbook_free)
