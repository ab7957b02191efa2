/* What a level holds besides its squares and texts, such as a time limit: a form, filled in. */
#pragma once

#include "geometry.h"

#define DETAIL_MAX_BLANKS 8

typedef struct LevelSet LevelSet;

/* The ids are for files and scripts. The labels are marked for translation. */
typedef struct {
    const char *id, *label;
    int number; /* optional; it is shown after the label */
} GameChoice;

/* Translated. */
char *game_choice_name(const GameChoice *choice);

typedef enum {
    BLANK_NUMBER,
    BLANK_TEXT,
    BLANK_CHOICE, /* a choice's id; any other value is kept until one is chosen */
    BLANK_LEVEL,  /* the name of a level in the set, which follows that level's renaming */
    BLANK_SQUARE, /* "X,Y" on the level that the blank before names, or else on this one */
} BlankType;

typedef struct {
    const char *label; /* marked for translation; NULL after a form's last blank */
    BlankType type;
    int least, most;           /* for a number */
    const GameChoice *choices; /* ends with a NULL id */

    /* Optional, for a text: what has been written in such blanks elsewhere, to pick from. */
    GStrv (*suggest)(const LevelSet *set);
} Blank;

typedef struct {
    const char *id;
    const char *name; /* marked for translation */
    Blank blanks[DETAIL_MAX_BLANKS + 1];
    gboolean is_fixed; /* every level has just one */
} Form;

typedef struct {
    const Form *form;
    char *values[DETAIL_MAX_BLANKS]; /* one for each blank, as text */
} Detail;

/* With every blank empty. */
Detail *detail_new(const Form *form);
Detail *detail_copy(const Detail *detail);
void detail_free(Detail *detail);
gboolean detail_equal(const Detail *a, const Detail *b);

void detail_set(Detail *detail, int blank, const char *value);
void detail_set_number(Detail *detail, int blank, int number);
int detail_number(const Detail *detail, int blank);
void detail_set_square(Detail *detail, int blank, Point square);
Point detail_square(const Detail *detail, int blank);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Detail, detail_free)
