/* The library's first page: each game, with a living picture, its sets and the player's progress.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_FRONT_DOOR kb_front_door_get_type()
G_DECLARE_FINAL_TYPE(KbFrontDoor, kb_front_door, KB, FRONT_DOOR, GtkBox)

/* `packs` is of KbPack, and is filled once, now or later. */
GtkWidget *kb_front_door_new(KbSession *session, GListModel *packs);
