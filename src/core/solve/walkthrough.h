/*
 * A win told in a few legs, each with a snapshot, a route and numbered instructions.
 *
 * A walkthrough owns all that it points to and never changes, so any thread may read it. Its texts
 * are translated, and name a square as (column, row), counting from 0.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/game-narration.h"

#define WALKTHROUGH_FEWEST_LEGS 3 /* unless the win has fewer things to tell */
#define WALKTHROUGH_MOST_LEGS 8

typedef struct {
    guint start, end;     /* positions in the win; each leg starts where the last one ended */
    GArray *instructions; /* of Instruction, at least one; they are numbered from 1 */
    char *text;           /* all of their sentences, as one paragraph */

    /* The snapshot is of the leg's start. In a story, it is of the level where most is achieved. */
    Scene *scene;
    guint level;
    guint first_shown, shown_count; /* the instructions that happen in it */
} Leg;

typedef struct {
    Play *win;             /* copy it to play it */
    const char *caveat;    /* such as that beasts move by chance; may be NULL */
    gboolean *walls;       /* for each square in reading order, whether it never changes */
    guint8 *round_corners; /* of each wall, as GameNarration gives them */
    guint leg_count;
    Leg legs[WALKTHROUGH_MOST_LEGS];
} Walkthrough;

/*
 * Copies the play. NULL if its recording does not end in a win, or if it is cancelled;
 * `cancellable` may be NULL. A game that has no narration gets its route alone, in stretches.
 */
Walkthrough *walkthrough_new(const Play *win, GCancellable *cancellable);
void walkthrough_free(Walkthrough *walkthrough);

/* New strings, for a level that has no written hints: one that gives little away, and a summary. */
char *walkthrough_nudge(const Walkthrough *walkthrough);
char *walkthrough_method(const Walkthrough *walkthrough);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walkthrough, walkthrough_free)
