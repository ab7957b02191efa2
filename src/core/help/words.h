/* Words in the form in which a search compares them. These are pure functions. */
#pragma once

#include <glib.h>

typedef struct {
    char *typed; /* in lower case */
    char *plain; /* and without accents */
    char *stem;  /* and without the ending of a plural or a verb */
} Word;

/* Each is a better match than the one before. */
typedef enum {
    LIKENESS_NONE,
    LIKENESS_MISSPELT,
    LIKENESS_START,
    LIKENESS_SAME,
} Likeness;

/* An array of Word, which the caller owns. */
GArray *words_split(const char *text);

Likeness word_likeness(const Word *asked, const Word *written);

static inline const Word *word_at(const GArray *words, guint index)
{
    return &g_array_index(words, Word, index);
}
