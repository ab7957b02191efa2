/*
 * Reading a document in the background. A file is marked from before it is read until the program
 * has run with it for a moment, so that one which crashes or hangs it is not reopened unasked.
 */
#pragma once

#include "document.h"

/* What came of opening. The function owns its members. */
typedef struct {
    KbDocument *document; /* NULL if the file could not be read */
    Problems *problems;
    char *passed_over;    /* the title of a recent file that was left for being marked, or NULL */
    gboolean is_fallback; /* it is none of the user's choosing */
} KbOpened;

typedef void (*KbOpenedFunc)(gpointer data, KbOpened opened);

/* A file that has gone is taken off the list of recent ones. */
void kb_open(GFile *file, KbOpenedFunc on_opened, gpointer data);

/* Opens what the user had open last, or else the first levels of all. It can't fail. */
void kb_open_default(KbOpenedFunc on_opened, gpointer data);

/* For when the program ends in good order: starts to take all its marks away. */
void kb_clear_opening_marks(void);
