/*
 * Unsaved work, kept on disk in case the program dies. A draft is locked for as long as its owner
 * lives, so one that is not locked was left by a crash. All of these use the disk, and one thread
 * at a time may call them for a draft.
 */
#pragma once

#include "document.h"

typedef struct Draft Draft;

/* Nothing is written until the first draft_write. */
Draft *draft_new(const char *folder);

/* The drafts in a folder that nobody owns, now locked by the caller. */
GPtrArray *draft_claim_orphans(const char *folder);

/* It never replaces the last draft with one that could not be restored. */
gboolean draft_write(Draft *draft, const Document *document, GError **error);
void draft_discard(Draft *draft);

Document *draft_recover(Draft *draft, GError **error);

/* Unlocks it. What was written stays on disk. */
void draft_free(Draft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)
