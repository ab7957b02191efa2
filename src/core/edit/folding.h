/*
 * A level's texts are single lines, and one long line is slow to lay out. So while it is edited it
 * is folded: line feeds are added, which stand for nothing. Both return new strings.
 */
#pragma once

#include <glib.h>

/* In characters. A text no longer than the first is never folded. */
enum {
    FOLD_AFTER = 400,
    FOLD_BY = 500
};

/* The text's own line ends and other control characters become spaces. */
char *text_fold(const char *utf8);
char *text_unfold(const char *folded);
