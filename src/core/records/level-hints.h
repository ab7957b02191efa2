/*
 * A level's texts as a player should read them, and the further hints that ship beside the built-in
 * levels. docs/levels.md describes their files.
 *
 * A built-in level is known by its board, so a copy in another set is found too. Any thread may
 * call, with a level that will change no more. What is returned lasts as long as the level.
 */
#pragma once

#include "core/model/game.h"

/* Our own words for our own level are translated. Anyone else's, and names, are as in the file. */
const char *level_shown_text(const Game *game, const Level *level, Field field);

/* Translated, or NULL if none has been written. */
const char *level_nudge(const Game *game, const Level *level);
const char *level_method(const Game *game, const Level *level);
