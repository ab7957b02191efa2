/* The sprites of a play: the player, the ghosts, the prize and the bonuses. */
#pragma once

#include "state.h"

/* How long a bonus is shown for. */
#define MAZE_BONUS_TICKS 96

/* When the player is caught, all stand still for this long to show why. */
#define MAZE_SHOCK_TICKS 30

void maze_add_sprites(const MazeState *state, Scene *scene);

/* A sprite two squares wide, about the middle of a square. */
void maze_add_large_sprite(Scene *scene, SpriteId sprite_id, float x, float y);

SpriteId maze_ghost_sprite(guint picture, int ghost, MazeHeading heading, guint tick);
SpriteId maze_runner_sprite(MazeHeading heading, guint tick);
