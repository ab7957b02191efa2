/* The one running application: its windows, and what they share. */
#pragma once

#include <gtk/gtk.h>

#define KB_TYPE_APPLICATION kb_application_get_type()
G_DECLARE_FINAL_TYPE(KbApplication, kb_application, KB, APPLICATION, GtkApplication)

KbApplication *kb_application_new(void);
