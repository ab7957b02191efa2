/* What a level holds besides its squares and texts, such as a time limit: a form, filled in. */
#pragma once

#include <glib.h>

#define DETAIL_MAX_BLANKS 8

typedef enum {
    BLANK_NUMBER,
} BlankType;

typedef struct {
    const char *label; /* marked for translation; NULL after a form's last blank */
    BlankType type;
    int least, most;
} Blank;

typedef struct {
    const char *id;
    const char *name; /* marked for translation */
    Blank blanks[DETAIL_MAX_BLANKS + 1];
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

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Detail, detail_free)
