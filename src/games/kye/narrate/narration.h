/* A win of Kye in words. The caller owns the strings that are not const. */
#pragma once

#include "core/model/game-narration.h"
#include "games/kye/state.h"

extern const GameNarration kye_narration;

/* Whole sentences for each kind of piece, since its name has a gender. Marked for translation. */
typedef struct {
    const char *push;    /* takes a square and a track */
    const char *arrival; /* takes a square */
    const char *nudge;   /* for a win that pushes it */
    const char *release; /* only for a piece that can be held back */
} KyePhrases;

/* phrases.c */
const KyePhrases *kye_phrases(KyeThing piece);

/* waits.c: adds the wait between two positions, told by what can be seen to end it. */
void kye_narrate_wait(Play *win, GArray *instructions, guint start, guint end);

/* waits.c: if a push is of a piece that is not there all along, says when to make it. */
void kye_narrate_meeting(Play *win, Instruction *push);

static inline Point kye_point(KyeSquare square)
{
    return (Point){kye_x(square), kye_y(square)};
}

/* It lasts until the play next moves. */
static inline const KyeState *kye_state_at(Play *play, guint position)
{
    play_seek(play, position);
    return (const KyeState *)play_state(play);
}
