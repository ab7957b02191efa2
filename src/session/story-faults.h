/*
 * The faults of a document's current level that depend on the whole story. They take a search, so
 * they are found in the background. It emits "changed" when they have been.
 */
#pragma once

#include "document.h"

#define KB_TYPE_STORY_FAULTS kb_story_faults_get_type()
G_DECLARE_FINAL_TYPE(KbStoryFaults, kb_story_faults, KB, STORY_FAULTS, GObject)

KbStoryFaults *kb_story_faults_new(KbDocument *document);

/* Adds the last that were found for this level, which may be a stroke or two behind. */
void kb_story_faults_add_to(KbStoryFaults *self, Problems *faults);
