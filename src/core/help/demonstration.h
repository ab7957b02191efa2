/* Plays a game's Demonstration by its real rules, over and over. */
#pragma once

#include "core/model/game.h"

typedef struct Performance Performance;

Performance *performance_new(const Game *game, const Demonstration *demonstration);
void performance_free(Performance *performance);

/* One tick. Returns FALSE when it has gone back to the start instead. */
gboolean performance_step(Performance *performance);

/* Only the demonstration's own squares. */
Scene *performance_show(const Performance *performance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Performance, performance_free)
