/* A file of one level: the rows of its board, then a few lines of notes, such as its title. */
#pragma once

#include "core/model/level-set.h"

#define SHEET_NO_LINE G_MAXUINT

typedef struct {
    int width, height;
    const char *pieces; /* the characters that a row holds, besides spaces */

    /* Optional: whether a line could be the first note. It shows where the board ends. */
    gboolean (*is_first_note)(Line line);
} SheetShape;

/* Where the parts of a file lie, in lines. */
typedef struct {
    const Text *text; /* NULL for a level that is in no file yet */
    guint board;
    guint notes; /* the line after the last row */
    guint end;   /* the line after the last note that is not blank */
} Sheet;

typedef struct {
    guint line;      /* where it was read from, or SHEET_NO_LINE */
    const char *was; /* what was made of that line, or of the lack of it */
    const char *is;
    gboolean is_optional; /* it needs no line if it is empty and comes last */
} SheetNote;

/* For GameFormat.recognise. */
guint sheet_recognise(const SheetShape *shape, const Text *text);

/* The text may be NULL. */
Sheet sheet_find(const SheetShape *shape, const Text *text);

/* A level with the sheet's board and origin, or NULL after an error. Its notes are the caller's. */
Level *sheet_read_board(const SheetShape *shape, const Sheet *sheet, Problems *problems);

/* Gives the problems that are marked on a board, as warnings about the lines of its rows. */
void sheet_report_marks(const Sheet *sheet, const Problems *marks, Problems *problems);

/* Warns of any text from this line on, which the caller has no use for. */
void sheet_report_rest(const Sheet *sheet, guint from, Problems *problems);

/* A line as a message; empty for one that is not among the notes. */
char *sheet_read_note(const Sheet *sheet, guint line);

/* Keeps each line that still says the same, and the whole file if they all do. */
void sheet_write(const Sheet *sheet, const Grid *board, const SheetNote *notes, int note_count,
                 GString *out);
