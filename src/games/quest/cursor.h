/* A place among the lines of a .quest file. It owns nothing, so a copy can look ahead. */
#pragma once

#include "core/model/level.h"

typedef struct {
    Text *text;
    guint next; /* the index of the line to come, and so the number of the one just read */
    guint end;  /* the index of the first line that is not to be read */
} QuestCursor;

/* The line to come, without its indent; empty beyond the end. The caller frees it. */
char *quest_peek_line(const QuestCursor *cursor);

/* Returns whether anything follows them. */
gboolean quest_skip_comments(QuestCursor *cursor);

/* Whether the line to come begins with this word. */
gboolean quest_comes_to(const QuestCursor *cursor, const char *word);
