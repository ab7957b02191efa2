/* The window in which maps are chosen and previewed, and from which they are printed or saved. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_MAP_DIALOG kb_map_dialog_get_type()
G_DECLARE_FINAL_TYPE(KbMapDialog, kb_map_dialog, KB, MAP_DIALOG, GtkWindow)

typedef enum {
    KB_MAP_PRINT,
    KB_MAP_EXPORT,
} KbMapPurpose;

/* It keeps the session's levels as they are now. */
GtkWindow *kb_map_dialog_new(GtkWindow *parent, KbSession *session, KbMapPurpose purpose);
