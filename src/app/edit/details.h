/* Editing a level's properties: a list of them as sentences, and a form for each. */
#pragma once

#include "app/widgets/panel.h"
#include "core/edit/document.h"

#define KB_TYPE_DETAILS kb_details_get_type()
G_DECLARE_FINAL_TYPE(KbDetails, kb_details, KB, DETAILS, KbPanel)

/* Called after each change, which is a step of undo in the document. */
typedef void (*KbDetailsFunc)(GtkWindow *parent);

/* For the document's current level. Where a level has just one property, it goes straight to that.
 */
void kb_details_present(GtkWindow *parent, Document *document, KbDetailsFunc on_change);
