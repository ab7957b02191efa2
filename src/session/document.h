/*
 * The levels that a session has open. It wraps a Document so that it can be shared and watched,
 * saves in the background, and keeps a draft while it has unsaved changes. Its game
 * never changes. Main thread only.
 *
 * Properties: "title"; "modified"; "level", which changes with the set or with the current level.
 * Signals: "saved"; "draft-failed" (the cause, as a clause); "refused" (GError), when a change is
 * not made.
 */
#pragma once

#include "core/edit/draft.h"

#define KB_TYPE_DOCUMENT kb_document_get_type()
G_DECLARE_FINAL_TYPE(KbDocument, kb_document, KB, DOCUMENT, GObject)

/* Takes both. The draft is the one that it was recovered from, or NULL. */
KbDocument *kb_document_new(Document *contents, Draft *draft);

const Document *kb_document_peek(KbDocument *self);
const LevelSet *kb_document_get_set(KbDocument *self);
guint kb_document_get_index(KbDocument *self);
GFile *kb_document_get_file(KbDocument *self);
const char *kb_document_get_title(KbDocument *self);
gboolean kb_document_is_modified(KbDocument *self);

/* Every change goes between these two. The second tells whoever is watching. */
Document *kb_document_begin_edit(KbDocument *self);
void kb_document_end_edit(KbDocument *self);

void kb_document_go_to(KbDocument *self, guint index);

typedef enum {
    KB_SAVE_IN_PLACE,  /* unless something else has changed the file */
    KB_SAVE_REPLACING, /* in place, even so */
    KB_SAVE_AS,        /* to a chosen file, whose name may be given an extension */
} KbSaveKind;

typedef enum {
    KB_SAVED,
    KB_SAVE_FAILED,
    KB_SAVE_CONFLICTS,
    KB_SAVE_NEEDS_FILE,
} KbSaveOutcome;

typedef void (*KbSavedFunc)(gpointer data, KbSaveOutcome outcome, GFile *file, const GError *error);

/* Saves the levels as they are once any earlier save is over. `file` is only for KB_SAVE_AS. */
void kb_document_save(KbDocument *self, KbSaveKind kind, GFile *file, KbSavedFunc on_saved,
                      gpointer data);

/* Calls the function once no save is under way, which may be at once. */
void kb_document_when_idle(KbDocument *self, void (*then)(gpointer data), gpointer data);

/* Starts to write the draft now, if it is behind. */
void kb_document_flush_draft(KbDocument *self);

/* For when the user has given the changes up. Otherwise a draft outlives its document. */
void kb_document_discard_draft(KbDocument *self);
