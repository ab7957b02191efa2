/* The one running application: its windows, and what they share. */
#pragma once

#include <gtk/gtk.h>

#include "core/records/progress.h"
#include "core/records/replay-store.h"

#define KB_TYPE_APPLICATION kb_application_get_type()
G_DECLARE_FINAL_TYPE(KbApplication, kb_application, KB, APPLICATION, GtkApplication)

KbApplication *kb_application_new(void);

/* The running application's records of what the player has done. */
Progress *kb_progress(void);
ReplayStore *kb_archive(void);

/* Quits, for the windows that the application's own shortcuts do not reach. */
gboolean kb_quit_shortcut(GtkWidget *widget, GVariant *arguments, gpointer data);
