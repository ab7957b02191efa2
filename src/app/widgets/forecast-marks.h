/* How the marks that tell of the future are drawn. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/scene.h"

/* Returns FALSE, and draws nothing, for any other mark. */
gboolean kb_append_forecast_mark(GtkSnapshot *snapshot, const Mark *mark, graphene_rect_t bounds);
