/* How marks on the board are drawn. Each has a shape of its own, so none relies on colour. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/scene.h"

void kb_append_mark(GtkSnapshot *snapshot, const Mark *mark, graphene_rect_t bounds);
