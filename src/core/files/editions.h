/*
 * A built-in level that has changed since a release keeps its former boards, so that what players
 * stored for them is still theirs. Any thread may call, with a set that will change no more.
 */
#pragma once

#include "core/model/game.h"

/*
 * A new array of LevelSet: first the set itself, and then, newest first, a copy of it with each
 * former board in that level's place; or, in a story, in every level's place. A set that is already
 * such a copy has only itself.
 */
GPtrArray *level_set_list_editions(const LevelSet *set, guint index);
