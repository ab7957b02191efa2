/* The choices that the player has made for the games' options, kept in the settings. */
#pragma once

#include "core/model/play.h"

void kb_options_recall(Setup *setup);
void kb_options_remember(const Setup *setup);

/* With those options, and a new seed. */
Play *kb_play_new(const LevelSet *set, guint level);
