/* Fills a window's menu bar, fits it to the session's game and mode, and holds play while a menu is
 * open. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_MENUS kb_menus_get_type()
G_DECLARE_FINAL_TYPE(KbMenus, kb_menus, KB, MENUS, GObject)

/* A new builder, whose "menu_bar" has every menu. */
GtkBuilder *kb_menus_load(void);

KbMenus *kb_menus_new(GtkPopoverMenuBar *bar, KbSession *session);

/* The keyboard goes to `home` when the menus close, and to the part of it that had it before.
 * It must last until the next is given. */
void kb_menus_set_home(KbMenus *self, GtkWidget *home);

/* For a key that was pressed in another window. If it is a menu's, that menu opens as soon as the
 * bar's own window has the keyboard. */
gboolean kb_menus_open_for_key(KbMenus *self, guint keyval, GdkModifierType held);
