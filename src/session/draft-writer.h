/* Keeps a document's draft up to date, in the background. Main thread only. */
#pragma once

#include <glib-object.h>

#include "core/edit/draft.h"

/* It emits "failed" with the cause, as a clause. */
#define KB_TYPE_DRAFT_WRITER kb_draft_writer_get_type()
G_DECLARE_FINAL_TYPE(KbDraftWriter, kb_draft_writer, KB, DRAFT_WRITER, GObject)

/* Takes the draft, which is NULL unless there is one on disk already. */
KbDraftWriter *kb_draft_writer_new(Draft *draft);

/* The document as it is now will be written within a second. */
void kb_draft_writer_update(KbDraftWriter *self, const Document *document);
void kb_draft_writer_flush(KbDraftWriter *self);
void kb_draft_writer_discard(KbDraftWriter *self);

char *kb_drafts_folder(void);
