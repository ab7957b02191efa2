/*
 * Adapts known wins to a play that has strayed from them, by plan repair. It keeps to what a win
 * does, so a level's intended way stays the way that is shown. The game must have a GameSolving.
 *
 * These block, and may run on any thread. Their effort is counted in ticks, so the result does not
 * depend on the machine. `wins` is an array of Play, of the same level, best first; all arguments
 * are borrowed, and `cancellable` may be NULL. The caller owns the result: a whole win, positioned
 * where it parts from the play.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/play.h"

/* A win from the play's position, or NULL. */
Play *rejoin_from_here(const Play *play, const GPtrArray *wins, GCancellable *cancellable);

/* A win from the latest earlier position at which one is found; failing that, as below. */
Play *rejoin_from_earlier(const Play *play, const GPtrArray *wins, GCancellable *cancellable);

/* One of the wins, at its start, with its own seed and the play's options. NULL if none wins so. */
Play *rejoin_from_start(const Play *play, const GPtrArray *wins);
