/* One level's hints, uncovered a stage at a time. A covered stage has no widget at all. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_LEVEL_PAGE kb_level_page_get_type()
G_DECLARE_FINAL_TYPE(KbLevelPage, kb_level_page, KB, LEVEL_PAGE, GtkBox)

void kb_level_page_bind(KbLevelPage *self, KbSession *session);

/* It takes the focus, and follows the session's level until it is hidden. */
void kb_level_page_open(KbLevelPage *self, guint index);

/* A new string, such as "3. Rewind (this level)". */
char *kb_level_page_title(const Level *level, guint index, gboolean is_current);
