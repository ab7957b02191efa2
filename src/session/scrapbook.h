/*
 * The scrapbook of a session's game: the game's mechanisms, and then the user's own scraps. The
 * file is read and written in the background. It lasts no longer than the spell of editing.
 *
 * Signals: "changed" (a guint: the scrap that was just kept or renamed, or G_MAXUINT).
 * A change that fails is reported through the session's prompter.
 */
#pragma once

#include "core/edit/scrapbook.h"
#include "session.h"

#define KB_TYPE_SCRAPBOOK kb_scrapbook_get_type()
G_DECLARE_FINAL_TYPE(KbScrapbook, kb_scrapbook, KB, SCRAPBOOK, GObject)

KbScrapbook *kb_scrapbook_new(KbSession *session);

/* Of Scrap. It and they last until the next "changed". */
const GPtrArray *kb_scrapbook_get_scraps(KbScrapbook *self);

/* Why some of the user's are missing, or NULL. */
const GError *kb_scrapbook_get_fault(KbScrapbook *self);

/* These two fail at once if the name will not do. The first needs a selection. */
gboolean kb_scrapbook_keep_selection(KbScrapbook *self, const char *typed, GError **error);
gboolean kb_scrapbook_rename(KbScrapbook *self, const char *name, const char *typed,
                             GError **error);
void kb_scrapbook_remove(KbScrapbook *self, const char *name);

void kb_scrapbook_stamp(KbScrapbook *self, const Scrap *scrap);
