/*
 * A scene's pictures at one size, each painted once and kept as a render node. A frame only
 * arranges them, and GTK repaints where they differ from the last.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

typedef struct KbSceneNodes KbSceneNodes;

/* For scenes of one game, size and floor, on a widget that is realized and outlives them. */
KbSceneNodes *kb_scene_nodes_new(GtkWidget *widget, const Game *game, int square_pixels);
void kb_scene_nodes_free(KbSceneNodes *nodes);

/* These are drawn from (0, 0). The first is borrowed, and the caller releases the second. */
GskRenderNode *kb_scene_nodes_get_sprite(KbSceneNodes *nodes, SpriteId sprite_id, int span);

/*
 * Only the rows that differ from the last backdrop's are painted. For a widget that may be
 * scrolled off the device's pixels it has to be `seamless`, and is then one picture.
 */
GskRenderNode *kb_scene_nodes_make_backdrop(KbSceneNodes *nodes, const Scene *scene,
                                            gboolean seamless);
