/*
 * Sets its one child, which holds the board, among an arcade game's signs: the score, prompts and
 * so on. With any other game, and in the editor, the child fills it.
 */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_CABINET kb_cabinet_get_type()
G_DECLARE_FINAL_TYPE(KbCabinet, kb_cabinet, KB, CABINET, GtkWidget)

/* Headlines are announced from `board`, which must be inside it. */
void kb_cabinet_bind(KbCabinet *self, KbSession *session, GtkWidget *board);

/* Shows the signs of the session's play, or of the attract mode's if that is not NULL. */
void kb_cabinet_show(KbCabinet *self, const Play *attraction);
