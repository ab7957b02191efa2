/* Changes to a document's texts and to the order of its levels. Each is one step of undo. */
#pragma once

#include "document.h"

void edit_text(Document *document, Field field, const char *text);

/* New levels follow the current one. These fail if there would be too many, or of another game. */
gboolean edit_add_level(Document *document, GError **error);
gboolean edit_duplicate_level(Document *document, GError **error);
gboolean edit_insert_levels(Document *document, const LevelSet *more, GError **error);

/* As edit_insert_levels, but they take the place of a level that is still blank. */
gboolean edit_paste_levels(Document *document, const LevelSet *more, GError **error);

/* The last level that is left is not deleted. */
void edit_delete_level(Document *document);
void edit_move_level(Document *document, guint from, guint to);

/* Whether `more` can be added to a set that keeps this many of its own. */
gboolean level_set_can_take(const LevelSet *set, guint kept, const LevelSet *more, GError **error);
