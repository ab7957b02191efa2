/*
 * What is wrong with a file or a level, in words for the user.
 *
 * The list copies what it is given, and owns each Problem that it lends. One thread at a time may
 * use it.
 */
#pragma once

#include "geometry.h"

typedef enum {
    SEVERITY_WARNING, /* repaired, or harmless */
    SEVERITY_ERROR,   /* the file cannot be used */
} Severity;

typedef struct {
    Severity severity;
    const char *file; /* as shown to the user; NULL for a level that is being edited */
    guint line;       /* from 1; 0 for the file as a whole */
    Area squares;     /* where it is on the board; empty if it is nowhere in particular */
    char *text;
} Problem;

typedef struct Problems Problems;

Problems *problems_new(void);
void problems_free(Problems *problems);

/* These five do nothing when given NULL, for callers that only want the repairs. */
void problems_enter_file(Problems *problems, const char *file); /* for those added from now on */
void problems_warn(Problems *problems, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);
void problems_fail(Problems *problems, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);
void problems_mark(Problems *problems, Area squares, const char *format, ...) G_GNUC_PRINTF(3, 4);
void problems_add_all(Problems *problems, const Problems *more); /* as of the present file */

guint problems_count(const Problems *problems);
const Problem *problems_get(const Problems *problems, guint index);
const Problem *problems_first_error(const Problems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problems, problems_free)
