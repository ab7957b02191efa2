/*
 * What a win tells a level's maker. The game must have a GameSolving. Any thread may call, and the
 * caller frees the review and the texts, which are translated.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/play.h"

typedef struct {
    const Game *game;
    GArray *route; /* of Point: each square that the player comes to, from the first */
    guint ticks;
    guint moves, pushes; /* a push is a move too */
    guint waits;         /* spells of standing still for half a second or more */
    guint waiting_ticks;
    guint lives_lost;

    /* Of Point, in reading order: where pieces start that the win never touches, and that can all
     * be taken off the board at once, leaving the same inputs a win. */
    GArray *unneeded;
} Review;

/*
 * Of a play that is at its win. It plays that twice for each piece, so call it off the UI thread.
 * NULL if it is cancelled.
 */
Review *review_new(const Play *win, GCancellable *cancellable);
void review_free(Review *review);

/* Such as "0:04.2, 30 moves, 2 pushes, 1 wait (0:01.2), 0 lives lost". */
char *review_describe(const Review *review);

/* What it means that a piece is never needed. */
const char *review_explain(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_free)
