/* Showing users' text, which may be of any length and shape. */
#pragma once

#include <gtk/gtk.h>

/*
 * A new string of at most so many characters that is quick to lay out: long words may break, and
 * only a line feed starts a line. Show it in a label that wraps between words only, since wrapping
 * within them takes GTK time that grows with the square of a word's length.
 */
char *kb_text_for_display(const char *text, glong most_characters);

/* Shows the text in that form. */
void kb_label_show(GtkLabel *label, const char *text, glong most_characters);

/* Setting a label lays the window out again, even when the text is the same. This does not. */
void kb_label_update(GtkLabel *label, const char *text);

/* A new string with as much of a text as an entry can hold without stalling. */
char *kb_text_for_entry(const char *text);

/* What an entry that was given that now means: the whole text, unless it has been changed. */
const char *kb_entry_get_whole_text(GtkEditable *entry, const char *whole);

/* A warning to show beside that entry, or NULL if it holds the whole text. */
const char *kb_describe_cut_entry(const char *whole);

/* A scrolling view of the whole of a text, which is laid out a little at a time. */
GtkWidget *kb_long_text_new(const char *text, int height);
