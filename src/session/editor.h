/*
 * One spell of editing a document. It wraps an Editor so that it can be shared and watched, and
 * remembers the brush for the next. It emits "changed" when the level, the brush, the selection,
 * the zoom, the trials, the checker or the forecaster has changed.
 */
#pragma once

#include "checker.h"
#include "core/edit/editor.h"
#include "forecaster.h"
#include "story-faults.h"

#define KB_TYPE_EDITOR kb_editor_get_type()
G_DECLARE_FINAL_TYPE(KbEditor, kb_editor, KB, EDITOR, GObject)

KbEditor *kb_editor_new(KbDocument *document, KbRecords *records);

/* For looking, and for a gesture that is under way, which changes nothing until it is released. */
Editor *kb_editor_peek(KbEditor *self);

/* Every other change goes between these two. The second tells whoever is watching. */
Editor *kb_editor_begin_edit(KbEditor *self);
void kb_editor_end_edit(KbEditor *self);

/* Keeps what a gesture has drawn so far, if one is under way. */
void kb_editor_end_gesture(KbEditor *self);

KbStoryFaults *kb_editor_get_story_faults(KbEditor *self);
KbTrials *kb_editor_get_trials(KbEditor *self);
KbForecaster *kb_editor_get_forecaster(KbEditor *self); /* NULL if the game has no forecast */
KbChecker *kb_editor_get_checker(KbEditor *self);       /* NULL if it has no solver */

/* How many times larger than would fit the board is shown. A step is 1 for in, or -1 for out. */
int kb_editor_get_zoom(KbEditor *self);
gboolean kb_editor_can_zoom(KbEditor *self, int step);
void kb_editor_zoom(KbEditor *self, int step);
void kb_editor_zoom_to_fit(KbEditor *self);

/* The levels as they were when editing began. */
const LevelSet *kb_editor_get_original(KbEditor *self);

/* A tool's name in the settings and in the win.tool action. An unknown name is the pencil. */
const char *kb_tool_to_id(Tool tool);
Tool kb_tool_from_id(const char *id);
