/*
 * What ships beside each built-in level. docs/levels.md describes the files.
 *
 * Any thread may call, with a level that will change no more. What is returned is never freed.
 */
#pragma once

#include "core/model/game.h"

typedef struct {
    Level *level;
    char *nudge, *method; /* in English; each may be NULL */
    char *congratulation; /* likewise; only where the level's own file has no room for one */
    GPtrArray *carriers;  /* each a GArray of Point: pieces of which every win touches one */
    GPtrArray *former;    /* of Level: the boards that earlier releases had for it, newest first */
} BuiltInLevel;

/* A level is known by its board, so a copy in another set is found too. NULL if it is not ours. */
const BuiltInLevel *built_in_level_find(const Game *game, const Level *level);

/* The file beside a set that has its name and this extension. The caller frees it. */
GBytes *built_in_read_companion(const BuiltInSet *built_in, const char *extension);
