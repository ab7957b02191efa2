/* The help's window: topics on the left, a page on the right, search, and back and forward. */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_HELP_BROWSER kb_help_browser_get_type()
G_DECLARE_FINAL_TYPE(KbHelpBrowser, kb_help_browser, KB, HELP_BROWSER, GtkWindow)

/* It opens at the first topic. The session says which game's pages are meant, and whose hints. */
KbHelpBrowser *kb_help_browser_new(GtkApplication *application, KbSession *session);

/* Each of these turns to a page. With no kind, it is the index of pieces. */
void kb_help_browser_show_piece(KbHelpBrowser *self, const ItemKind *kind);
void kb_help_browser_show_hints(KbHelpBrowser *self);
void kb_help_browser_show_topic(KbHelpBrowser *self, const char *name);
