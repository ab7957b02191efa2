/* One of a cabinet's signs, as the game paints it. It is a label to a screen reader. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game-arcade.h"

#define KB_TYPE_SIGN_VIEW kb_sign_view_get_type()
G_DECLARE_FINAL_TYPE(KbSignView, kb_sign_view, KB, SIGN_VIEW, GtkWidget)

/* A screen reader passes over one that is not spoken. */
KbSignView *kb_sign_view_new(gboolean is_spoken);

/* Copies the sign, and is painted again only if it differs. Returns whether it has moved. */
gboolean kb_sign_view_show(KbSignView *self, const Game *game, const Sign *sign);

const Sign *kb_sign_view_get_sign(KbSignView *self);
