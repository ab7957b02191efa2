/*
 * A file of one level: the rows of its board, then a few lines of notes, such as its title.
 *
 * A layout borrows its text. The caller owns the level and the notes that are read.
 */
#pragma once

#include "core/model/level-set.h"

#define SINGLE_LEVEL_NO_LINE G_MAXUINT

typedef struct {
    int width, height;
    const char *pieces; /* the characters that a row holds, besides spaces */

    /* Optional: whether a line could be the first note. It shows where the board ends. */
    gboolean (*is_first_note)(Line line);

    /* Failing that: so many lines may end the file after a whole board, whatever they look like. */
    int free_notes;
} SingleLevelShape;

/* Where the parts of a file lie, in lines. */
typedef struct {
    const Text *text; /* NULL for a level that is in no file yet */
    guint board;
    guint notes; /* the line after the last row */
    guint end;   /* the line after the last note that is not blank */
} SingleLevelLayout;

typedef struct {
    guint line;      /* where it was read from, or SINGLE_LEVEL_NO_LINE */
    const char *was; /* what was made of that line, or of the lack of it */
    const char *is;
    gboolean is_optional; /* it needs no line if it is empty and comes last */
} SingleLevelNote;

/* For GameFormat.recognise. */
guint single_level_recognise(const SingleLevelShape *shape, const Text *text);

/* The text may be NULL. */
SingleLevelLayout single_level_parse(const SingleLevelShape *shape, const Text *text);

/* The level's board and origin, or NULL after an error. The caller reads the notes. */
Level *single_level_read_board(const SingleLevelShape *shape, const SingleLevelLayout *layout,
                               Problems *problems);

/* Gives the problems that are marked on a board, as warnings about the lines of its rows. */
void single_level_report_marks(const SingleLevelLayout *layout, const Problems *marks,
                               Problems *problems);

/* Warns of any text from this line on, which the caller has no use for. */
void single_level_report_rest(const SingleLevelLayout *layout, guint from, Problems *problems);

/* A line as a message; empty for one that is not among the notes. */
char *single_level_read_note(const SingleLevelLayout *layout, guint line);

/* Keeps each line that still says the same, and the whole file if they all do. */
void single_level_write(const SingleLevelLayout *layout, const Grid *board,
                        const SingleLevelNote *notes, int note_count, GString *out);
