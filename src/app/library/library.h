/* Every set of levels that Kyebox knows of, as pictures to choose from. */
#pragma once

#include "app/widgets/panel.h"
#include "core/edit/document.h"

#define KB_TYPE_LIBRARY kb_library_get_type()
G_DECLARE_FINAL_TYPE(KbLibrary, kb_library, KB, LIBRARY, KbPanel)

typedef struct {
    GFile *file;
    guint level;
    gboolean is_to_watch; /* its best win */
    GFile *replay;        /* optional: to watch once the levels are open */
} KbChoice;

/* Called after the library has left the screen. */
typedef void (*KbChoiceFunc)(GtkWindow *parent, KbChoice choice);

/* It opens at the document's level. */
GtkWindow *kb_library_new(GtkWindow *parent, const Document *document, KbChoiceFunc on_choice);
