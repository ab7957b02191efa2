/* Save and Save As, with all that they may have to ask. */
#pragma once

#include "document.h"
#include "prompter.h"

/* Called once, when the levels are saved or the user has given up. */
typedef void (*KbSaveEndFunc)(gpointer data, gboolean is_saved);

/* `on_end` may be NULL. */
void kb_save(KbDocument *document, KbPrompter *prompter, KbSaveEndFunc on_end, gpointer data);
void kb_save_as(KbDocument *document, KbPrompter *prompter);

/* Writes any other file of the user's in the background, but never over levels. The error is NULL
 * if it succeeded. */
void kb_write_file(GFile *file, GBytes *bytes,
                   void (*on_written)(gpointer data, const GError *error), gpointer data);
