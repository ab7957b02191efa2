/* The current level's properties as a list of sentences, to add to, change and rearrange. */
#pragma once

#include "app/widgets/panel.h"
#include "session/session.h"

#define KB_TYPE_PROPERTY_LIST kb_property_list_get_type()
G_DECLARE_FINAL_TYPE(KbPropertyList, kb_property_list, KB, PROPERTY_LIST, KbPanel)

/* Where a level has just one property, it goes straight to that. */
void kb_present_properties(GtkWindow *parent, KbSession *session);
