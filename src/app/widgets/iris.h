/* The transition between levels: the new board opens out in a circle, over the old. */
#pragma once

#include <gtk/gtk.h>

typedef struct KbIris KbIris;

/* It starts now. The middle is given as fractions of the board's width and height. */
KbIris *kb_iris_new(GskRenderNode *old_board, float old_width, graphene_point_t middle);
void kb_iris_free(KbIris *iris);

/* Returns whether it has further to open. */
gboolean kb_iris_advance(KbIris *iris, gint64 now);

/* Draws both boards, from (0, 0). */
void kb_iris_append(const KbIris *iris, GtkSnapshot *snapshot, GskRenderNode *new_board,
                    graphene_size_t size);
