/*
 * Unsaved work, kept on disk in case the program dies. A draft is locked for as long as its owner
 * lives, so one that is not locked was left by a crash.
 */
#pragma once

#include "document.h"

typedef struct Draft Draft;

/* Nothing is written until the first draft_keep. */
Draft *draft_new(const char *folder);

/* The drafts in a folder that nobody owns, now locked by the caller. */
GPtrArray *draft_claim_orphans(const char *folder);

/* Writes on another thread, since a large set takes a while. */
void draft_keep(Draft *draft, const Document *document);
void draft_discard(Draft *draft);

/* Why an earlier write failed, once, or NULL. */
char *draft_take_failure(Draft *draft);

Document *draft_recover(Draft *draft, GError **error);

/* Finishes writing, and unlocks it. What was kept stays on disk. */
void draft_free(Draft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)
