/* The help on levels: either the list of those reached, or one level's page. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_HINTS kb_hints_get_type()
G_DECLARE_FINAL_TYPE(KbHints, kb_hints, KB, HINTS, GtkBox)

/* The introduction is a widget elsewhere, which is hidden to make room for a level's page. */
void kb_hints_bind(KbHints *self, KbSession *session, GtkWidget *introduction);

void kb_hints_show_list(KbHints *self);
void kb_hints_show_level(KbHints *self, guint index);
