/* Every set of levels that Kyebox knows of, as pictures to choose from. */
#pragma once

#include "app/widgets/panel.h"
#include "session/session.h"

#define KB_TYPE_LIBRARY kb_library_get_type()
G_DECLARE_FINAL_TYPE(KbLibrary, kb_library, KB, LIBRARY, KbPanel)

/* It opens at the session's level, and is filled in once the sets have been read. */
void kb_present_library(GtkWindow *parent, KbSession *session);
