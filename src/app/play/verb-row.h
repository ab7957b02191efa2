/*
 * A play's verbs as a row of pictures: its own, and then what is carried, which scrolls if there is
 * much. Its size never depends on them. Signals: "clicked" and "right-clicked" (the verb), and
 * "pointed" when the pointer comes to a picture or leaves one.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/model/game-verbs.h"
#include "core/model/play.h"

#define KB_TYPE_VERB_ROW kb_verb_row_get_type()
G_DECLARE_FINAL_TYPE(KbVerbRow, kb_verb_row, KB, VERB_ROW, GtkBox)

/* `verbs` are the play's. The deed's verb is lit, and its target is framed if `shows_target`. */
void kb_verb_row_show(KbVerbRow *self, const Play *play, const GArray *verbs, Deed deed,
                      gboolean shows_target);

/* The verb that is under the pointer. */
gboolean kb_verb_row_get_pointed(KbVerbRow *self, int *verb);
