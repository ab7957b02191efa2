/*
 * What the main window shows while its session is choosing: the front door, with the games, and
 * behind it every set's levels. It reads them afresh, so make a new one each time.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_LIBRARY kb_library_get_type()
G_DECLARE_FINAL_TYPE(KbLibrary, kb_library, KB, LIBRARY, GtkBox)

GtkWidget *kb_library_new(KbSession *session);
