/* One line of a .quest file, to and from a Property. */
#pragma once

#include "schemas.h"

/* In place of a built-in picture's id, for a picture whose rows follow. */
#define QUEST_DRAWN "drawn"

/* A new list of a line's words, without quotation marks. NULL if it has reported an error. */
GStrv quest_split_words(Line line, guint number, Problems *problems);

/* A new property, or NULL if it has reported an error. */
Property *quest_read_statement(char **words, guint number, Problems *problems);

void quest_write_quoted(const char *text, GString *out);

/* With no line end, and without a drawn picture's rows. */
void quest_write_statement(const Property *property, GString *out);

/* Whether it has a picture that is neither built in nor just a size. */
gboolean quest_is_drawn(const Property *property);
