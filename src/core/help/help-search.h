/* Finds the topics that answer a query, best first. docs/help.md gives the ranking.
 * The help must outlive its search, which any one thread may use. */
#pragma once

#include "help-text.h"

typedef struct HelpSearch HelpSearch;

/* Gives the program's own wording of an English string, or that same pointer, as gettext does. */
typedef const char *(*HelpTranslate)(const char *english);

HelpSearch *help_search_new(const Help *help, HelpTranslate translate);
void help_search_free(HelpSearch *search);

/* The caller owns the array, but not its topics. Of topics that are as good as each other, those of
 * other games than this come last. A blank query gives the whole help in its own order. */
GPtrArray *help_search_find(const HelpSearch *search, const char *query, const Game *game);

/* Finds the query's words in a text, to mark them. NULL if it has none. */
GRegex *help_search_regex(const HelpSearch *search, const char *query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HelpSearch, help_search_free)
