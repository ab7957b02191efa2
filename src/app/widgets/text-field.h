/*
 * An entry that wraps and grows, for one line of text of any length. Return activates the window's
 * default button. It emits "changed".
 */
#pragma once

#include <gtk/gtk.h>

#define KB_TYPE_TEXT_FIELD kb_text_field_get_type()
G_DECLARE_FINAL_TYPE(KbTextField, kb_text_field, KB, TEXT_FIELD, GtkWidget)

/* `name` is for screen readers. Past `most_lines` it scrolls. */
KbTextField *kb_text_field_new(const char *name, const char *text, int least_lines, int most_lines);

/* New strings. The second is quick, having at most the first few hundred characters. */
char *kb_text_field_copy_text(KbTextField *self);
char *kb_text_field_copy_start(KbTextField *self);
