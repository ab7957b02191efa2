/*
 * A set of levels, its current level, and the steps of undo that led to it. Sets never change, so a
 * step is the set as it was; or, for a stroke, just the squares that differ.
 */
#pragma once

#include "core/model/level-set.h"

typedef struct History History;

History *history_new(const LevelSet *set);
void history_free(History *history);

const LevelSet *history_set(const History *history);
guint history_index(const History *history);
void history_go_to(History *history, guint index);

/* One step of undo, in place of all that could be redone. */
void history_add(History *history, const LevelSet *set, guint index);

/* Puts an equal set in place of the present one, with no step. */
void history_replace(History *history, const LevelSet *set);

/* A step is named for what it changed, unless the one just added is given a better name here.
 * Names are translated, and are never freed. There is none where there is no step. */
void history_name_step(History *history, const char *name);
const char *history_undo_name(const History *history);
const char *history_redo_name(const History *history);

gboolean history_can_undo(const History *history);
gboolean history_can_redo(const History *history);
void history_undo(History *history);
void history_redo(History *history);
