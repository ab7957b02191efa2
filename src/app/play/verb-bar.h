/*
 * Under the board of a play that offers verbs, and hidden otherwise: the sentence, a line of
 * advice, and the verbs' pictures. It also gives the pointer the picture of what a click would do.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_VERB_BAR kb_verb_bar_get_type()
G_DECLARE_FINAL_TYPE(KbVerbBar, kb_verb_bar, KB, VERB_BAR, GtkBox)

/* Choices are announced from `board`. The pointer is changed over all of the bar's parent. */
void kb_verb_bar_bind(KbVerbBar *self, KbSession *session, GtkWidget *board);

/* Shows the session's play as it is now. `square` is under the pointer, or NULL. */
void kb_verb_bar_show(KbVerbBar *self, const Point *square);

/* It leaves its room to an ending's card, for as long as the ended play is shown. */
void kb_verb_bar_give_way(KbVerbBar *self);
