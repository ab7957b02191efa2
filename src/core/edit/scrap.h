/*
 * A page of the scrapbook: some squares with a name, which can be stamped into a level.
 *
 * A scrap never changes, so any thread may read it. The caller owns what is returned.
 */
#pragma once

#include "editor.h"

typedef struct {
    const Game *game;
    char *name;
    int layer;
    Grid *squares;
    const Mechanism *mechanism; /* NULL for one of the user's */
} Scrap;

/* `rows` is as editor_copy gives a selection. Fails if they could not be pasted. */
Scrap *scrap_new(const Game *game, const char *name, int layer, const char *rows, GError **error);
Scrap *scrap_new_mechanism(const Game *game, const Mechanism *mechanism);
void scrap_free(Scrap *scrap);

/* A still picture of it. */
Scene *scrap_show(const Scrap *scrap);

/* Leaves it selected and floating, where it covers least, so that it can be moved and turned.
 * It makes the brush opaque. */
gboolean scrap_stamp(const Scrap *scrap, Editor *editor, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scrap, scrap_free)
