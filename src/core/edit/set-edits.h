/* Changes to a document's texts and to the order of its levels. Each is one step of undo. */
#pragma once

#include "document.h"

/* A text that is NULL stays as it is. In a story, every way leads where it did. It may be refused:
 * see document_take_refusal. */
void edit_texts(Document *document, const char *const texts[FIELD_COUNT]);

/* Returns a new error if edit_texts would be refused, or else NULL. */
GError *try_texts(const Document *document, const char *const texts[FIELD_COUNT]);

/* New levels follow the current one. These fail if the set would pass a limit, or for another
 * game's levels. In a story, one whose name is taken gets a number after it. */
gboolean edit_add_level(Document *document, GError **error);
gboolean edit_duplicate_level(Document *document, GError **error);
gboolean edit_insert_levels(Document *document, const LevelSet *more, GError **error);

/* As edit_insert_levels, but they take the place of a level that is still blank. */
gboolean edit_paste_levels(Document *document, const LevelSet *more, GError **error);

/* The last level that is left is not deleted. */
void edit_delete_level(Document *document);

/* In a story it is refused if a name would then lead to another level. */
void edit_move_level(Document *document, guint from, guint to);

/* For levels about to join a story: those whose names it has get a number, so that the ways among
 * the newcomers, and those among the rest, lead where they did. */
void level_set_rename_namesakes(LevelSet *newcomers, const LevelSet *set);

gboolean level_set_check_same_game(const LevelSet *set, const LevelSet *more, GError **error);
