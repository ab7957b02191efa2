/*
 * A set of levels that is open in a window: its file, its current level, and its history.
 * A document belongs to one thread. To read or write on another, hand over a snapshot.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/game.h"

typedef struct Document Document;

/* Returns NULL, with an error among the problems, if the file can't be read. */
Document *document_open(GFile *file, Problems *problems);

/* One blank level, in no file. */
Document *document_new_blank(const Game *game);

/* Unsaved work on `file`, which may be NULL, and which had this stamp when the work began. */
Document *document_recover(const LevelSet *set, guint index, GFile *file, const char *stamp);

/* A new document with the same file and levels, and no history. */
Document *document_snapshot(const Document *document);

void document_free(Document *document);

/* NULL until a new document is saved. */
GFile *document_file(const Document *document);
char *document_title(const Document *document);

const LevelSet *document_set(const Document *document);
guint document_index(const Document *document);
const Level *document_level(const Document *document);
void document_go_to(Document *document, guint index);

/* Each is one step of undo, unless it changes nothing. The last two refuse a change after which the
 * file would not open. */
void document_commit(Document *document, const LevelSet *set, guint index);
void document_commit_checked(Document *document, const LevelSet *set);
void document_commit_level(Document *document, const Level *level);

/* Whether document_commit_checked would take it. */
gboolean document_check_set(const Document *document, const LevelSet *set, GError **error);

/* Why the last change was refused is kept until it is taken. The first takes the cause. */
void document_refuse(Document *document, GError *cause);
GError *document_take_refusal(Document *document);

/* Names the step of undo that led from `before`, if there was one. See history.h. */
void document_name_step(Document *document, const LevelSet *before, const char *name);
const char *document_undo_name(const Document *document);
const char *document_redo_name(const Document *document);

gboolean document_can_undo(const Document *document);
gboolean document_can_redo(const Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

gboolean document_is_modified(const Document *document);

/* Identifies the file's contents as they were last read or written. NULL if there is no file of the
 * user's to write back to: the set is new, built in, or gathered from a folder of sets. */
const char *document_stamp(const Document *document);

gboolean document_has_changed_on_disk(const Document *document);

/* Levels that need a folder take their own, a new one or an empty one. A failure changes nothing.
 */
gboolean document_save(Document *document, GFile *file, GError **error);

/* After a snapshot was saved: takes on its file. What was edited since is still unsaved. */
void document_adopt_saved(Document *document, const Document *snapshot);

/* Goes back to the levels of the same file, opened afresh, which must be of the same game. Even
 * this can be undone. */
void document_revert(Document *document, const Document *reopened);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)
