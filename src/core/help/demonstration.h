/*
 * Plays a game's Demonstration by its real rules, over and over.
 *
 * The demonstration must outlive its player. The caller owns each scene.
 */
#pragma once

#include "core/model/game.h"

typedef struct DemoPlayer DemoPlayer;

DemoPlayer *demo_player_new(const Game *game, const Demonstration *demonstration);
void demo_player_free(DemoPlayer *demo);

/* One tick. Returns FALSE when it has gone back to the start instead. */
gboolean demo_player_step(DemoPlayer *demo);

/* Only the demonstration's own squares. */
Scene *demo_player_show(const DemoPlayer *demo);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DemoPlayer, demo_player_free)
