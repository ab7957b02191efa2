/* Going into and out of the editor, undo, the selection and the brush. */
#pragma once

#include "command.h"

extern const KbCommand kb_edit_commands[];

/* These are for the editor. The clipboard and the cursor are the toolkit's, so the app calls them.
 */
gboolean kb_has_selection(KbSession *session);
void kb_paste(KbSession *session, const char *text);

/* Empties the selection, or if there is none, the square under the cursor. */
void kb_erase(KbSession *session);
gboolean kb_can_cut(KbSession *session);
void kb_cut(KbSession *session); /* erases what has just been copied */
