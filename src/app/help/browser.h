/* The help's window: topics on the left, a page on the right, search, and back and forward. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game.h"

#define KB_TYPE_HELP_BROWSER kb_help_browser_get_type()
G_DECLARE_FINAL_TYPE(KbHelpBrowser, kb_help_browser, KB, HELP_BROWSER, GtkWindow)

/* It opens at the first topic. Give it a level before showing it. */
KbHelpBrowser *kb_help_browser_new(GtkApplication *application);

/* The level in hand, for the hints, and for knowing which game's pages are meant. */
void kb_help_browser_set_level(KbHelpBrowser *self, const LevelSet *set, guint index);

/* Each of these turns to a page. With no kind, it is the index of pieces. */
void kb_help_browser_show_piece(KbHelpBrowser *self, const ItemKind *kind);
void kb_help_browser_show_hints(KbHelpBrowser *self);
void kb_help_browser_show_topic(KbHelpBrowser *self, const char *name);
