/*
 * The user's own scraps, for all games, in the file `scrapbook` of a folder. docs/formats.md
 * describes it. A scrap is known by its game and its name, whatever the letter case.
 *
 * Any thread may call these, and they block. Each change reads the file afresh under a lock, and
 * keeps all else that is in it, so two programs can share it.
 */
#pragma once

#include "scrap.h"

#define SCRAPBOOK_MOST_SCRAPS 100 /* for each game */
#define SCRAPBOOK_LONGEST_NAME 40

/* A new array of a game's scraps, oldest first; never NULL. One with a fault is left out, though
 * not out of the file, and the error tells of the first such. */
GPtrArray *scrapbook_load(const char *folder, const Game *game, GError **error);

gboolean scrapbook_add(const char *folder, const Scrap *scrap, GError **error);
gboolean scrapbook_rename(const char *folder, const Game *game, const char *name,
                          const char *new_name, GError **error);
gboolean scrapbook_remove(const char *folder, const Game *game, const char *name, GError **error);

/* What was typed, as a name is kept. */
char *scrapbook_tidy_name(const char *typed);

/* Whether a tidy name could be added to the user's among these scraps, or replace `old_name`, which
 * may be NULL. It does not block. */
gboolean scrapbook_check_name(const GPtrArray *scraps, const char *name, const char *old_name,
                              GError **error);
