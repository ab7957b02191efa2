/* A game window: one set of levels, being played or edited. */
#pragma once

#include <gtk/gtk.h>

#include "app/play/player.h"
#include "core/edit/document.h"

#define KB_TYPE_WINDOW kb_window_get_type()
G_DECLARE_FINAL_TYPE(KbWindow, kb_window, KB, WINDOW, GtkApplicationWindow)

/* Give it a document before showing it. */
KbWindow *kb_window_new(GtkApplication *application);

/* Takes both. The problems are the repairs that reading it needed, and may be NULL. */
void kb_window_take_document(KbWindow *self, Document *document, Problems *problems);

/* For a player who names no file: opens what he had open last, or else the first levels of all. */
void kb_window_open_default(KbWindow *self);

void kb_window_report_unreadable(KbWindow *self, const Problems *problems);

/* Bookmarks the play, so that it goes on from there when its levels are next opened. */
void kb_window_keep_place(KbWindow *self);

/* Offers back any unsaved work that a crash left behind. */
void kb_window_offer_drafts(KbWindow *self);

KbPlayer *kb_window_get_player(KbWindow *self);

/* While watching: goes back (-1) or forward (1) by a second, or by a tick if paused. */
void kb_window_skip(KbWindow *self, int way);

void kb_window_add_shortcuts(GtkApplication *application);
