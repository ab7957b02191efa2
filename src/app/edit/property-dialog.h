/* One of the current level's properties as a form to fill in. It closes if the level changes. */
#pragma once

#include "app/widgets/dialog.h"

#define KB_TYPE_PROPERTY_DIALOG kb_property_dialog_get_type()
G_DECLARE_FINAL_TYPE(KbPropertyDialog, kb_property_dialog, KB, PROPERTY_DIALOG, KbDialog)

/* Takes the level, which is a copy of the current one, perhaps with that property added. Accepting
 * commits it, and then emits "committed" with the place. */
KbAlert *kb_property_dialog_new(KbSession *session, Level *level, guint place);
