/* The floating palette of tools and pieces. Its buttons are only its owner's actions. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_TOOLBOX kb_toolbox_get_type()
G_DECLARE_FINAL_TYPE(KbToolbox, kb_toolbox, KB, TOOLBOX, GtkWindow)

KbToolbox *kb_toolbox_new(GtkApplicationWindow *owner, const Game *game);

void kb_toolbox_destroy(KbToolbox *self);

const Game *kb_toolbox_get_game(KbToolbox *self);

/* It comes back where it was left, or else beside its owner. */
void kb_toolbox_set_shown(KbToolbox *self, gboolean shown);

gboolean kb_toolbox_is_active(KbToolbox *self);

void kb_toolbox_take_keyboard(KbToolbox *self);
void kb_toolbox_return_keyboard(KbToolbox *self);

/* Whether the keys are meant for it. Wayland may refuse to return the keyboard, and then it is
 * still the active window, but its keys are meant for the board. */
gboolean kb_toolbox_has_keyboard(KbToolbox *self);

/* The item that is described while no other is pointed at. */
void kb_toolbox_set_item(KbToolbox *self, const Item *item);

/* The item that is being described now, or NULL if a tool is. */
const Item *kb_toolbox_get_described(KbToolbox *self);
